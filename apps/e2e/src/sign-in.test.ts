import {
  addAuthenticator,
  addPasskey,
  allowConsoleErrors,
  button,
  heading,
  link,
  logOut,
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
});

test('a stranger is sent to the black login page, cannot register, and is told the command', async () => {
  allowConsoleErrors(/status of 403/);
  const page = await newTab(postern);
  await addAuthenticator(page);
  const checked = page.waitForRequest('**/api/auth/status');
  await page.route(
    '**/api/auth/status',
    (route) => waitForText(page, 'Verifying authentication...').then(() => route.continue()),
    { times: 1 },
  );
  await page.goto('/admin/analytics');
  await checked;
  await page.waitForURL('/admin/login');
  await button(page, 'Register a passkey').click();

  expect(await page.getByRole('alert').textContent()).toContain('postern admin enroll');
  expect(await page.title()).toBe('M1.0');
  expect(await page.getByRole('main').evaluate((main) => getComputedStyle(main).backgroundColor)).toBe(
    'rgb(0, 0, 0)',
  );
});

test('a link signs in once, and leaves the address bar', async () => {
  allowConsoleErrors(/status of 401/, /^Invalid token$/);
  const url = await postern.link();
  const first = await newTab(postern);
  const second = await newTab(postern);
  await first.goto(url);
  await heading(first, 'Analytics Dashboard').waitFor();
  expect(first.url()).toBe(`${postern.url}/admin/analytics`);
  await first.goto('/admin/login');
  await first.waitForURL('/admin/analytics');

  await Promise.all([
    second.waitForEvent('console', (message) => message.text() === 'Invalid token'),
    second.goto(url),
  ]);
  await waitForText(second, 'Failed to verify your authentication. Please try again.');
  expect(second.url()).toBe(`${postern.url}/admin/login`);
  expect(postern.server.output.stderr).not.toContain(new URL(url).searchParams.get('token'));
});

test.each([
  ['within a minute', (page) => page.clock.fastForward(60_000)],
  ['as it is shown again', lookAgain],
])('the login page notices %s that another tab has signed in', async (_when, prompt) => {
  const page = await newTab(postern);
  await page.clock.install();
  await page.goto('/admin/login');
  await page.getByAltText('QR code').waitFor();
  await page.request.get(
    `/api/auth/bypass?secret=${new URL(await postern.link()).searchParams.get('token')}`,
  );
  await prompt(page);
  await heading(page, 'Analytics Dashboard').waitFor();
});

test('someone who is signed in can enroll, and a reset sends their open page to the login', async () => {
  allowConsoleErrors(/status of 401/);
  const page = await operatorTab(postern);
  await addAuthenticator(page);
  await page.goto(await postern.link('admin enroll'));
  await button(page, 'Register a passkey').click();
  await heading(page, 'Analytics Dashboard').waitFor();

  await page.goto(await postern.link('admin enroll'));
  await button(page, 'Register a passkey').click();
  await waitForText(page, 'previously registered');

  await page.goto('/admin/analytics');
  await heading(page, 'Analytics Dashboard').waitFor();
  await postern.run('admin enroll --reset');
  await link(page, 'Settings').click();
  await button(page, 'Register a passkey').waitFor();
});

test('a browser that has a passkey can sign in with it from an enrollment link, which stays unused', async () => {
  const page = await newTab(postern);
  await addAuthenticator(page);
  const signInInstead = button(page, 'Sign In with a Passkey You Have');
  await page.goto(await postern.link('admin enroll --reset'));
  await button(page, 'Register a passkey').waitFor();
  expect(await signInInstead.count()).toBe(0);
  await button(page, 'Register a passkey').click();
  await logOut(page);

  const url = await postern.link('admin enroll');
  await page.goto(url);
  await signInInstead.click();
  await heading(page, 'Analytics Dashboard').waitFor();
  await page.goto(url);
  await button(page, 'Register a passkey').waitFor();
});

test('each failure of the admin has its message', async () => {
  allowConsoleErrors(/status of 503/);
  const page = await operatorTab(postern);
  const fail = (pattern) => page.route(pattern, (route) => route.fulfill({ status: 503 }));
  await fail('**/api/trpc/**');
  await page.reload();
  await waitForText(page, 'Loading analytics data...');
  await waitForText(page, 'Failed to load analytics data. Please refresh the page.');

  await fail('**/api/auth/logout');
  await button(page, 'Log Out').click();
  await waitForText(page, 'Failed to log out. Please try again.');

  await page.context().clearCookies();
  await fail('**/api/auth/status');
  await page.reload();
  await waitForText(page, 'Failed to verify your authentication. Please try again.');
  await page.goto('/admin/login');
  await waitForText(page, 'Failed to setup secure authentication');
  await page.unrouteAll();
  await page.getByAltText('QR code').waitFor();
});

test('opened at 127.0.0.1, the login page names the address that passkeys need', async () => {
  const page = await newTab({ url: postern.url.replace('localhost', '127.0.0.1') });
  await page.goto('/admin/login');
  expect(await link(page, postern.url).getAttribute('href')).toBe(`${postern.url}/admin/login`);
});

test('someone who starts on Today is led there by a passkey, a link and the logo, unless they ask for a page', async () => {
  const own = await Postern.serve();
  const page = await operatorTab(own);
  await addPasskey(page);
  await page.getByText('Start on Today').click();
  await page.getByRole('banner').locator('a[href="/admin/today"]:has(img)').click();
  await pageTitle(page, 'Today').waitFor();

  for (const [path, title] of [
    ['/admin/login', 'Today'],
    ['/admin/analytics', 'Analytics Dashboard'],
  ]) {
    await logOut(page);
    await page.goto(path);
    await button(page, 'Sign in with a passkey').click();
    await pageTitle(page, title).waitFor();
  }
  await page.goto(own.storeSignInLink());
  await pageTitle(page, 'Today').waitFor();
  await link(page, 'Analytics').click();
  await pageTitle(page, 'Analytics Dashboard').waitFor();
});
