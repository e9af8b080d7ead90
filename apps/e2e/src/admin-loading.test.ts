import {
  allowConsoleErrors,
  button,
  eventually,
  goOffline,
  goOnline,
  link,
  lookAgain,
  newTab,
  operatorTab,
  pageTitle,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';

let postern;

beforeAll(async () => {
  postern = await Postern.serve();
  await postern.post('/api/contact', { name: 'Sample', email: 'a@example.com', message: 'We need a test.' });
});

/** Gives a tab that has a session, and none of the admin's scripts in its cache. */
async function coldTab() {
  const page = await newTab(postern);
  await page.context().addCookies(await (await operatorTab(postern)).context().cookies());
  return page;
}

test('Today is usable with 130 kB of script, and without waiting to be told who is signed in', async () => {
  const page = await coldTab();
  await page.route('**/api/auth/status', () => undefined);
  await page.goto('/admin/today');
  await waitForText(page, 'We need a test.');
  const sizes = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => /\/(?:admin|start|rolldown-runtime)-[\w-]+\.js$/.test(name))
      .map(({ encodedBodySize }) => encodedBodySize),
  );
  const total = sizes.reduce((sum, size) => sum + size, 0);
  expect(total).toBeGreaterThan(80_000);
  expect(total).toBeLessThanOrEqual(130_000);
});

test.each(['inbox', 'inbox/1', 'analytics'])(
  'the frame of /admin/%s fetches its screen beside the first script',
  async (path) => {
    const page = await coldTab();
    await page.route('**/admin-*.js', () => undefined);
    await Promise.all([
      page.waitForResponse(/\/(inbox|message|analytics)-page-.*\.js$/),
      page.goto(`/admin/${path}`, { waitUntil: 'commit' }),
    ]);
  },
);

test('a screen whose code did not arrive says so, and opens after a reload', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const page = await coldTab();
  await page.route('**/clients-page-*.js', (route) => route.abort());
  await page.goto('/admin/today');
  await link(page, 'Clients').click();
  await waitForText(page, 'Failed to load this screen');
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await pageTitle(page, 'Clients').waitFor();
});

test('without a connection the admin stays, and it fetches the screens once that is back', async () => {
  const page = await coldTab();
  await page.goto('/admin/today');
  await waitForText(page, 'We need a test.');
  await goOffline(page);
  const isPrefetch = (request) => request.resourceType() === 'fetch' && request.url().endsWith('.js');
  const prefetchFailed = page.waitForEvent('requestfailed', isPrefetch);
  await link(page, 'Clients').click();
  await button(page, 'Try Again').click();
  await waitForText(page, 'The server cannot be reached');
  await prefetchFailed;
  const prefetched = page.waitForEvent('requestfinished', isPrefetch);
  await goOnline(page);
  // A browser may remember that the import failed.
  await pageTitle(page, 'Clients').or(button(page, 'Reload')).waitFor();
  await prefetched;
});

test('an unread message is fetched once, and stays on screen when a poll finds no change', async () => {
  const page = await coldTab();
  const answers = [];
  page.on('response', (response) => response.url().includes('inbox.details') && answers.push(response));
  await page.goto('/admin/inbox/1');
  await button(page, 'Mark as Unread').waitFor();
  await page.getByRole('navigation').getByRole('link', { name: 'Inbox', exact: true }).waitFor();
  expect(answers).toHaveLength(1);
  await lookAgain(page);
  await eventually(() => expect(answers).toHaveLength(2));
  expect(await answers[1].text()).not.toContain('We need a test.');
  await waitForText(page, 'We need a test.');
});

test('a change also reaches a part of the page whose first answer was still on its way', async () => {
  await postern.post('/api/contact', { name: 'Sample', email: 'b@example.com', message: 'We need another.' });
  const page = await coldTab();
  const changed = page.waitForResponse('**/inbox.change*');
  await page.route(
    '**/*clients.ofDeal*',
    async (route) => {
      const response = await route.fetch();
      await button(page, 'Won').click();
      await changed;
      await page.waitForTimeout(200);
      await route.fulfill({ response });
    },
    { times: 1 },
  );
  await page.goto('/admin/inbox/2');
  await button(page, 'Set Renewal').waitFor();
});
