import { databaseStore } from '../../http/session';
import { databases, minutes, startApp } from '../../testing/test-app';

const signInWithToken = (browser, token) => browser.get(`/api/auth/bypass?secret=${token}`);
const isSignedIn = async (browser) => (await browser.read('/api/auth/status')).isAuthenticated;

describe.each(databases)('on %s', (database) => {
  test('a link signs in once, even if several browsers open it at the same time', async () => {
    const app = await startApp(database);
    const token = await app.tokenFor('sign-in');
    const browsers = Array.from({ length: 5 }, () => app.browser());
    const answers = await Promise.all(browsers.map((browser) => signInWithToken(browser, token)));

    expect(answers.map(({ statusCode }) => statusCode).sort()).toEqual([200, 401, 401, 401, 401]);
    expect((await Promise.all(browsers.map(isSignedIn))).filter(Boolean)).toHaveLength(1);
    expect((await signInWithToken(app.visitor, token)).json()).toEqual({ message: 'Invalid token' });
  });

  test('a link lasts 15 minutes and serves one purpose', async () => {
    const app = await startApp(database);
    const early = await app.tokenFor('sign-in');
    const late = await app.tokenFor('sign-in');
    expect((await signInWithToken(app.visitor, await app.tokenFor('enroll'))).statusCode).toBe(401);
    expect((await app.visitor.post('/api/auth/enroll', { token: early })).statusCode).toBe(401);
    app.wait(minutes(15) - 1);
    expect((await signInWithToken(app.browser(), early)).statusCode).toBe(200);
    app.wait(1);
    expect((await signInWithToken(app.browser(), late)).statusCode).toBe(401);
  });

  test('neither HEAD nor another site spends a link, and neither log nor database holds it', async () => {
    const app = await startApp(database);
    const token = await app.tokenFor('sign-in');
    const url = `/api/auth/bypass?secret=${token}`;
    await app.visitor.send('HEAD', url);
    expect((await app.visitor.get(url, { 'sec-fetch-site': 'cross-site' })).statusCode).toBe(403);
    expect((await app.visitor.get(url)).statusCode).toBe(200);

    expect(app.logged.join()).toContain('/api/auth/bypass');
    expect(app.logged.join() + JSON.stringify(await app.sql('select * from token'))).not.toContain(token);
    expect(app.logged.join()).not.toContain('203.0.113');
  });

  test('a logged-out cookie fails, even if a request in flight saves its session again', async () => {
    const app = await startApp(database);
    const operator = await app.operator();
    const thief = Object.assign(app.browser(), { cookies: operator.cookies });
    const [id] = operator.cookies['postern-session'].split('.');
    const signIn = await app.services.sessions.findSignIn(id);
    expect(signIn).toBeDefined();

    expect((await operator.post('/api/auth/logout')).statusCode).toBe(200);
    await new Promise((done) => databaseStore(app.services.sessions).set(id, { signIn }, done));
    expect(operator.cookies).toEqual({});
    expect((await thief.get('/api/analytics/stats')).statusCode).toBe(401);
  });

  test('signing in replaces the session that the browser had', async () => {
    const app = await startApp(database);
    const operator = await app.operator();
    const oldBrowser = Object.assign(app.browser(), { cookies: operator.cookies });
    await signInWithToken(operator, await app.tokenFor('sign-in'));
    expect([await isSignedIn(oldBrowser), await isSignedIn(operator)]).toEqual([false, true]);
  });

  test('a late answer to an ended session does not take away the cookie of the next', async () => {
    const app = await startApp(database);
    const operator = await app.operator();
    const slowTab = Object.assign(app.browser(), { cookies: operator.cookies });
    await signInWithToken(operator, await app.tokenFor('sign-in'));
    for (const url of ['/api/auth/status', '/api/trpc/inbox.summary', '/api/analytics/stats', '/admin/today'])
      expect([url, (await slowTab.get(url)).cookies]).toEqual([url, []]);
  });

  test('a session ends after 12 hours, however busy, and survives a restart until then', async () => {
    const app = await startApp(database);
    const { cookies } = await app.operator();
    const restarted = await startApp(database, {}, app.config);
    const operator = Object.assign(restarted.browser(), { cookies });
    restarted.wait(minutes(12 * 60) - 1);
    expect(await isSignedIn(operator)).toBe(true);
    restarted.wait(1);
    expect(await isSignedIn(operator)).toBe(false);
  });

  test('the cookie is Secure when the public URL is https, even behind a proxy that is not trusted', async () => {
    const app = await startApp(database, { PUBLIC_URL: 'https://firm.example' });
    const { cookies } = await signInWithToken(app.visitor, await app.tokenFor('sign-in'));
    expect(cookies).toMatchObject([
      { name: '__Host-postern-session', secure: true, httpOnly: true, sameSite: 'Strict' },
    ]);
    expect(await isSignedIn(app.visitor)).toBe(true);
  });

  test('after 20 failures a client must wait, while successes do not count and others get in', async () => {
    const app = await startApp(database);
    await signInWithToken(app.visitor, await app.tokenFor('sign-in'));
    for (let count = 0; count < 20; count++)
      expect((await signInWithToken(app.visitor, 'guess')).statusCode).toBe(401);
    const token = await app.tokenFor('sign-in');

    expect((await signInWithToken(app.visitor, token)).statusCode).toBe(429);
    await app.operator();
    app.wait(minutes(10));
    expect((await signInWithToken(app.visitor, token)).statusCode).toBe(200);
  });
});

test('links hold 256 bits and sessions 192, and neither repeats', async () => {
  const app = await startApp('SQLite');
  const tokens = new Set();
  const ids = new Set();
  for (let count = 0; count < 10; count++) {
    tokens.add(await app.tokenFor('enroll'));
    ids.add((await app.operator()).cookies['postern-session'].split('.')[0]);
  }
  const countBits = (values) => [...values].map((value) => 8 * Buffer.from(value, 'base64url').length);
  expect([countBits(tokens), countBits(ids)]).toEqual([Array(10).fill(256), Array(10).fill(192)]);
});

test('two installations share no key', async () => {
  const installAndReadKeys = async () => {
    const app = await startApp('SQLite');
    const rows = await app.sql('select value from secret');
    return rows.map(({ value }) => value);
  };
  const keys = [...(await installAndReadKeys()), ...(await installAndReadKeys())];
  expect(keys.length).toBeGreaterThan(2);
  expect(new Set(keys).size).toBe(keys.length);
});
