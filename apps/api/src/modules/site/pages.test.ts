import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { enquiry, report } from '../../testing/samples';
import { startApp } from '../../testing/test-app';

const postForm = (browser, path, fields) =>
  browser.post(path, new URLSearchParams(fields).toString(), {
    'content-type': 'application/x-www-form-urlencoded',
  });

test('a page is rendered once, whatever unknown parameters and paths are tried', async () => {
  const app = await startApp('SQLite');
  const urls = [
    '/about',
    '/about?a=1',
    '/contact?service=x',
    '/contact?service=y',
    '/nothing',
    '/About',
    '/services/x',
  ];
  const responses = await Promise.all(urls.map((url) => app.visitor.get(url)));
  await app.visitor.get('/contact?utm_source=x&service=api-penetration-testing');

  expect(responses.map(({ statusCode }) => statusCode)).toEqual([200, 200, 200, 200, 404, 404, 404]);
  expect((await app.visitor.get('/404')).statusCode).toBe(404);
  expect(app.rendered).toEqual(['/about', '/contact', '/404', '/contact?service=api-penetration-testing']);
});

test('a page is compressed as the client allows, and not sent again when it has it', async () => {
  const app = await startApp('SQLite');
  const get = (encodings) => app.visitor.get('/', { 'accept-encoding': encodings });
  const plain = await get('identity');

  expect(brotliDecompressSync((await get('gzip, br')).rawPayload).toString()).toBe(plain.body);
  expect(gunzipSync((await get('br;q=0, gzip;q=0.5')).rawPayload).toString()).toBe(plain.body);
  const again = await app.visitor.get('/', { 'if-none-match': plain.headers.etag });
  expect([again.statusCode, again.body]).toEqual([304, '']);
});

test('a page follows the date in the site’s zone', async () => {
  const app = await startApp('SQLite', { TIME_ZONE: 'America/New_York' });
  const state = async (path) => (await app.visitor.read(path)).state;
  app.setTime('2027-01-01T04:59Z');
  expect((await state('/')).year).toBe(2026);
  app.setTime('2027-01-01T05:00Z');
  expect((await state('/')).year).toBe(2027);
});

test('a trailing slash redirects only to a page of ours', async () => {
  const app = await startApp('SQLite');
  const response = await app.visitor.get('/about/?utm_source=x');
  expect([response.statusCode, response.headers.location]).toEqual([301, '/about?utm_source=x']);
  expect((await app.visitor.get('/nothing/')).statusCode).toBe(404);
});

test('admin pages say noindex, and robots.txt and the sitemap keep quiet about them', async () => {
  const app = await startApp('SQLite');
  const login = await app.visitor.get('/admin/login');
  const unknown = await app.visitor.get('/admin/nothing');
  const sitemap = (await app.visitor.get('/sitemap.xml')).body;

  expect([login.statusCode, login.headers['x-robots-tag'], unknown.statusCode]).toEqual([
    200,
    'noindex',
    404,
  ]);
  expect((await app.visitor.get('/robots.txt')).body + sitemap).not.toMatch(/admin|success/);
  expect(sitemap).toContain('<loc>http://localhost:3000/about</loc>');
});

test('security.txt expires within a year, whenever it is read', async () => {
  const app = await startApp('SQLite', {
    PUBLIC_URL: 'https://firm.example',
    SECURITY_EMAIL: 'flaws@example.com',
  });
  app.setTime('2040-01-01T10:00Z');
  expect((await app.visitor.get('/.well-known/security.txt')).body.split('\n')).toEqual(
    expect.arrayContaining([
      'Contact: mailto:flaws@example.com',
      'Expires: 2040-06-29T00:00:00Z',
      'Canonical: https://firm.example/.well-known/security.txt',
    ]),
  );
});

test.each([
  [{}, []],
  [{ SECURITY_EMAIL: 'security@firm.example.com' }, ['mailto:security@firm.example.com']],
])('with %j, researchers are sent to the form first, and to no placeholder', async (settings, mailboxes) => {
  const app = await startApp('SQLite', settings);
  const { body } = await app.visitor.get('/.well-known/security.txt');
  expect(body.match(/(?<=^Contact: ).*/gm)).toEqual(['http://localhost:3000/report', ...mailboxes]);
  expect((await app.visitor.get('/security')).body).not.toContain('security@example.com');
});

test.each(['http://localhost:3000', 'https://firm.example'])(
  'at %s, the security page lists the headers that are really sent',
  async (PUBLIC_URL) => {
    const app = await startApp('SQLite', { PUBLIC_URL });
    const response = await app.visitor.get('/security');
    const listed = Object.fromEntries(response.json().state.security.headers);

    expect(response.headers).toMatchObject(listed);
    expect(listed['content-security-policy']).toMatch(/^default-src 'none'/);
    expect(listed['strict-transport-security']).toBe(
      PUBLIC_URL.startsWith('https') ? 'max-age=63072000' : undefined,
    );
  },
);

test('a plain form is stored once however often it is posted, and leads on by a redirect', async () => {
  const app = await startApp('SQLite');
  for (let count = 0; count < 2; count++) {
    const sent = await postForm(app.visitor, '/contact', {
      ...enquiry,
      company: '',
      message: 'First line\r\nsecond',
    });
    const reported = await postForm(app.visitor, '/report', { ...report, isUrgent: 'on' });
    expect([sent, reported].map(({ statusCode, headers }) => [statusCode, headers.location])).toEqual([
      [303, '/contact?sent'],
      [303, '/success'],
    ]);
  }
  expect(await app.messages()).toMatchObject([{ isUrgent: true }, { message: 'First line\nsecond' }]);
});

test('a refused plain form comes back with its errors and what was typed', async () => {
  const app = await startApp('SQLite');
  const values = { ...enquiry, email: 'nope' };
  const response = await postForm(app.visitor, '/contact', values);

  expect([response.statusCode, response.headers['cache-control']]).toEqual([400, 'no-store']);
  expect(response.json().state.refusedForm).toMatchObject({
    values,
    errors: { email: 'Please enter a valid email' },
  });
});

test('a plain form keeps the last of a repeated field, and refuses broken bytes and other media types', async () => {
  const app = await startApp('SQLite');
  const form = { 'content-type': 'application/x-www-form-urlencoded' };
  const broken = await app.visitor.post('/contact', Buffer.from('name=\xff', 'latin1'), form);
  expect([broken.statusCode, broken.json().state.refusedForm.message]).toEqual([
    400,
    'The request body is not valid UTF-8.',
  ]);
  expect((await app.visitor.post('/contact', enquiry)).statusCode).toBe(415);

  await postForm(app.visitor, '/contact', [['name', 'First Name'], ...Object.entries(enquiry)]);
  expect(await app.messages()).toMatchObject([{ name: enquiry.name }]);
});

test.each([
  ['/admin/posts/1', 200],
  ['/admin/posts/999999999', 200],
  ['/admin/posts/1/', 301],
  ['/admin/posts/01', 404],
  ['/admin/posts/1234567890', 404],
  ['/admin/posts/:id', 404],
  ['/blog/', 301],
  ['/%61bout', 404],
])('%s is answered %i', async (path, status) => {
  const app = await startApp('SQLite');
  expect((await app.visitor.get(path)).statusCode).toBe(status);
});

test.each([
  ['/about%', '/nothing'],
  ['/%zz?utm_source=sample', '/nothing'],
  ['/blog/caf%C3', '/nothing'],
  ['/blog/%ED%A0%80/card.png', '/nothing'],
  ['/media/%FF', '/nothing'],
  ['/assets/%2', '/nothing'],
  ['/api%', '/nothing'],
  ['/admin/inbox%', '/admin/nothing'],
  ['/about?cut=%', '/about'],
])('the malformed address %s is answered as %s is', async (malformed, wellFormed) => {
  const app = await startApp('SQLite');
  const answerTo = async (url) => {
    const { statusCode, headers, body } = await app.visitor.get(url);
    return [statusCode, headers['content-type'], headers['content-security-policy'], body];
  };
  expect(await answerTo(malformed)).toEqual(await answerTo(wellFormed));
});

test('a fixed page is rendered again after a publish, and not before', async () => {
  const app = await startApp('SQLite');
  // Reading the version first keeps a slow first lookup from causing a rendering of its own.
  const getAbout = () => app.services.contentVersion.current().then(() => app.visitor.get('/about'));
  await getAbout();
  await getAbout();
  expect(app.rendered).toEqual(['/about']);
  await app.publish();
  await getAbout();
  expect(app.rendered).toEqual(['/about', '/about']);
});

test('fixed pages and the admin’s frame are served while the database gives no answer', async () => {
  const app = await startApp('SQLite');
  // SQLite has one connection, so every query waits until this transaction ends.
  const responses = await app.application.db.write(() =>
    Promise.all(['/', '/contact', '/admin/login'].map((path) => app.visitor.get(path))),
  );
  expect(responses.map(({ statusCode }) => statusCode)).toEqual([200, 200, 200]);
});

test('the API gives the data of a post’s page, but only while the post is public', async () => {
  const app = await startApp('SQLite');
  const status = async () => (await app.visitor.get('/api/posts/sample')).statusCode;
  const { id } = await app.publish({ slug: 'sample', publishedAt: '2026-03-10T12:01:00.000Z' });
  expect(await status()).toBe(404);
  app.setTime('2026-03-10T12:01:00Z');
  expect(await app.visitor.read('/api/posts/sample')).toEqual(
    (await app.visitor.read('/blog/sample')).state.article,
  );
  await app.services.editor.unpublish(id);
  expect(await status()).toBe(404);
});
