import { join } from 'node:path';
import { ordinaryUserAgent } from '@postern/tooling/testing/chromium';
import { databases, emptyDatabase } from '@postern/tooling/testing/databases';
import { needs } from '@postern/tooling/testing/needs';
import { startPostgres } from '@postern/tooling/testing/postgres';
import { MailServer } from '@postern/tooling/testing/receivers';
import { addAuthenticator, button, eventually, heading, logOut, newTab } from './testing/chromium';
import { Postern } from './testing/postern';
import { addPost } from './testing/samples';
import { startSubmitters } from './testing/submitters';

/** Starts two servers at the same time on one empty database. Both have the first one's public URL and data folder. */
async function startPair(settings) {
  const first = await Postern.install({ TRUST_PROXY: 'loopback', ...settings });
  const second = await Postern.install({
    TRUST_PROXY: 'loopback',
    ...settings,
    PUBLIC_URL: first.url,
    DATA_DIR: join(first.folder, 'data'),
  });
  await Promise.all([first.start(), second.start()]);
  return [first, second];
}

const statusesOf = async (requests) => (await Promise.all(requests)).map(({ status }) => status).sort();

describe.each(databases)('two instances on %s', (database) => {
  let first;
  let second;
  let mail;

  beforeAll(async () => {
    mail = await new MailServer().start();
    [first, second] = await startPair({ ...emptyDatabase(database), ...mail.settings });
  });

  afterAll(() => mail.stop());

  /** Sends requests to the two servers in turn. */
  const sendToBoth = (count, request) =>
    Array.from({ length: count }, (_, number) => request(number % 2 ? first : second, number));

  test('a sign-in begun on one finishes on the other, and a visitor to both counts once', async () => {
    await Promise.all(
      sendToBoth(20, (server) => server.post('/api/pageview', { path: '/', userAgent: ordinaryUserAgent })),
    );
    const page = await newTab(first);
    await addAuthenticator(page);
    await page.route(/\/passkey\/(register|login)$/, async (route) => {
      await route.fulfill({
        response: await route.fetch({ url: route.request().url().replace(first.url, second.url) }),
      });
    });
    await page.goto(await second.link('admin enroll'));
    await button(page, 'Register a passkey').click();
    await logOut(page);
    await button(page, 'Sign in with a passkey').click();
    await heading(page, 'Analytics Dashboard').waitFor();
    const stats = await page.request.get(`${second.url}/api/analytics/stats`);
    expect(await stats.json()).toMatchObject([{ uniqueVisitors: 1, totalPageViews: 20 }]);
  });

  test('a token is spent once, and the limit on failed sign-ins is shared', async () => {
    const token = new URL(await first.link()).searchParams.get('token');
    const attempt = (server) =>
      fetch(`${server.url}/api/auth/bypass?secret=${token}`, { headers: { 'x-forwarded-for': '192.0.2.1' } });
    expect(await statusesOf(sendToBoth(10, attempt))).toEqual([200, ...Array(9).fill(401)]);
    expect(await statusesOf(sendToBoth(12, attempt))).toEqual([...Array(11).fill(401), 429]);
  });

  test('the limit on submissions is shared, and each notification is sent once', async () => {
    const submit = (server, number) =>
      server.post(
        '/api/contact',
        { name: 'Sample Buyer', email: 'buyer@example.com', message: `Message number ${number}` },
        { 'x-forwarded-for': '192.0.2.2' },
      );
    expect(await statusesOf(sendToBoth(22, submit))).toEqual([...Array(20).fill(200), 429, 429]);
    await eventually(() => expect(new Set(mail.received.map(({ messageId }) => messageId)).size).toBe(20));
    expect(mail.offered).toHaveLength(20);
  });

  test('a new post shows on both, though both had the blog cached', async () => {
    const shown = () =>
      Promise.all(
        [first, second].map(async ({ url }) =>
          (await (await fetch(`${url}/blog`)).text()).includes('A sample post'),
        ),
      );
    expect(await shown()).toEqual([false, false]);
    await addPost(first, { title: 'A sample post', content: 'Sample words. '.repeat(5) });
    await eventually(async () => expect(await shown()).toEqual([true, true]));
  });

  test('a new name shows on both, though both had the home page cached', async () => {
    const shown = () =>
      Promise.all(
        [first, second].map(async ({ url }) => (await (await fetch(url)).text()).includes('Example Labs')),
      );
    expect(await shown()).toEqual([false, false]);
    await first.importSite({ 'brand.yaml': { name: 'Example Labs' } });
    await eventually(async () => expect(await shown()).toEqual([true, true]));
  });
});

needs('postgres').test(
  'when PostgreSQL crashes under load, two instances answer 503, then recover, and nothing acknowledged is lost',
  async () => {
    const cluster = await startPostgres({ isDurable: true });
    try {
      const servers = await startPair(emptyDatabase('PostgreSQL', cluster.url));
      const { acknowledged, statuses, stop } = startSubmitters(servers);
      const waitForMoreAcknowledged = (target = acknowledged.length + 20) =>
        eventually(() => expect(acknowledged.length).toBeGreaterThan(target), 300);
      try {
        await waitForMoreAcknowledged();
        cluster.halt();
        await eventually(() => expect(statuses).toContain(503));
        expect(await statusesOf(servers.flatMap(({ url }) => [fetch(url), fetch(`${url}/healthz`)]))).toEqual(
          [200, 200, 503, 503],
        );
        cluster.resume();
        await waitForMoreAcknowledged();
      } finally {
        await stop();
      }
      expect([...statuses].sort()).toEqual([200, 503]);
      expect(await statusesOf(servers.map(({ url }) => fetch(`${url}/healthz`)))).toEqual([200, 200]);
      const stored = (await servers[0].messages()).map(({ name }) => name);
      expect([stored, new Set(stored).size]).toEqual([expect.arrayContaining(acknowledged), stored.length]);
    } finally {
      cluster.stop();
    }
  },
);
