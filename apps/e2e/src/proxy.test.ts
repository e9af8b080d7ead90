import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { needs } from '@postern/tooling/testing/needs';
import { addAuthenticator, button, heading, logOut, newTab } from './testing/chromium';
import { repository } from './testing/postern';
import { serveBehind } from './testing/proxies';

test.each(['postern.service', 'Caddyfile', 'nginx.conf'])('the manual installs %s', (name) => {
  expect(readFileSync(join(repository, 'docs/deploy.md'), 'utf8')).toContain(`deploy/${name}`);
});

// The test of a restart below would notice a host name only on a machine that has two addresses for it.
test.each(['Caddyfile', 'nginx.conf'])('%s reaches Postern at one IP address', (name) => {
  expect(readFileSync(join(repository, 'deploy', name), 'utf8')).toContain('127.0.0.1:3000');
});

for (const name of ['nginx', 'caddy']) {
  needs(name, 'openssl').describe(`behind ${name}`, () => {
    let site;
    beforeAll(async () => {
      site = await serveBehind(name);
    });
    afterAll(() => site?.stop());

    test('a passkey signs in, cookies are Secure, and a large image passes', async () => {
      const page = await newTab(site, { ignoreHTTPSErrors: true });
      await addAuthenticator(page);
      await page.goto(await site.postern.link('admin enroll'));
      await button(page, 'Register a passkey').click();
      await heading(page, 'Analytics Dashboard').waitFor();
      await logOut(page);
      await button(page, 'Sign in with a passkey').click();
      await heading(page, 'Analytics Dashboard').waitFor();

      const cookies = await page.context().cookies();
      expect(cookies).not.toEqual([]);
      for (const cookie of cookies) {
        expect(cookie).toMatchObject({ name: expect.stringMatching(/^__Host-/), secure: true });
      }

      const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
      const body = Buffer.alloc(20 * 2 ** 20);
      readFileSync(join(repository, 'docs/home.png')).copy(body);
      const headers = { cookie, 'content-type': 'image/png' };
      expect((await site.send('/api/images', { headers, body })).statusCode).toBe(201);
    });

    test('a file comes whole, in a range, or not at all if the reader has it', async () => {
      const video = randomBytes(3 * 2 ** 20);
      await site.postern.importSite({ 'files/talk.mp4': video });
      const get = (headers) =>
        site.send('/files/talk.mp4', { headers: { 'accept-encoding': 'gzip, br', ...headers } });

      const whole = await get();
      expect([whole.statusCode, whole.body.equals(video)]).toEqual([200, true]);
      const { etag } = whole.headers;
      const part = await get({ range: 'bytes=200000-599999', 'if-range': etag });
      expect([part.statusCode, part.headers['content-range']]).toEqual([206, 'bytes 200000-599999/3145728']);
      expect(part.body.equals(video.subarray(200_000, 600_000))).toBe(true);
      expect((await get({ 'if-none-match': etag })).statusCode).toBe(304);
    });

    // nginx deletes a temporary file as soon as it has opened it, so only the time of its folder shows one.
    if (name === 'nginx')
      test('a long private answer to a slow reader never touches the disk', async () => {
        await site.postern.post('/api/contact', {
          name: 'Sample',
          email: 'a@example.com',
          message: 'A long one',
        });
        site.postern.sql('update message set body = hex(randomblob(10000000))');
        const secret = new URL(await site.postern.link()).searchParams.get('token');
        const signIn = await site.send(`/api/auth/bypass?secret=${secret}`);
        const cookie = signIn.headers['set-cookie'].map((line) => line.split(';')[0]).join('; ');
        const readFolderTime = () => statSync(join(site.postern.folder, 'proxy')).mtimeMs;
        const before = readFolderTime();
        const { body } = await site.send('/api/inbox/export?format=json', {
          headers: { cookie },
          pauseMs: 1000,
        });
        expect([body.length > 2e7, readFolderTime()]).toEqual([true, before]);
      });

    test('security headers come once', async () => {
      expect((await site.send('/')).headers).toMatchObject({
        'strict-transport-security': 'max-age=63072000',
        'x-content-type-options': 'nosniff',
      });
    });

    test('each client has its own limit, whatever address it claims', async () => {
      let count = 0;
      async function submit(from, claimed) {
        const headers = { 'content-type': 'application/json', 'x-forwarded-for': claimed };
        const enquiry = { name: 'Sample', email: 'buyer@example.com', message: `Message number ${++count}` };
        return (await site.send('/api/contact', { from, headers, body: JSON.stringify(enquiry) })).statusCode;
      }
      for (let index = 0; index < 20; index++) expect(await submit('127.1.1.1', `10.0.0.${index}`)).toBe(200);
      expect(await submit('127.1.1.1', '127.2.2.2')).toBe(429);
      expect(await submit('127.2.2.2', '127.1.1.1')).toBe(200);
    });

    test('the first request after a restart is answered, though others failed meanwhile', async () => {
      await site.postern.stop();
      const whileDown = await Promise.all([site.send('/'), site.send('/')]);
      await site.postern.start();
      const answers = [...whileDown, await site.send('/')];
      expect(answers.map(({ statusCode }) => statusCode)).toEqual([502, 502, 200]);
    });

    test('the proxy logs no address or token, even with the site down', async () => {
      await site.postern.stop();
      expect((await site.send('/admin?token=sample-token', { from: '127.3.3.3' })).statusCode).toBe(502);
      const file = join(site.postern.folder, 'access.log');
      const logged = (await site.stop()) + (existsSync(file) ? readFileSync(file, 'utf8') : '');
      expect(logged).not.toMatch(/sample-token|127\.3\.3\.3/);
    });
  });
}
