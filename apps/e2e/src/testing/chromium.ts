import { readFileSync } from 'node:fs';
import { chromiumArgs, ordinaryUserAgent } from '@postern/tooling/testing/chromium';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { requireProgram } from '@postern/tooling/testing/programs';
import { chromium } from 'playwright-core';
import { eventually } from './eventually';

export { eventually };

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

let browser;
let problems: string[] = [];
let allowedPatterns: RegExp[] = [];

allTestsNeed('chromium');

beforeAll(async () => {
  // Visitors' browsers have a back/forward cache. Playwright turns it off, and the headless shell must be asked for it.
  browser = await chromium.launch({
    executablePath: requireProgram('chromium'),
    args: [...chromiumArgs, '--enable-bfcache'],
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  });
});

afterAll(() => browser?.close());

// Every browser test also proves that its pages logged no error, hydration warning or policy violation.
afterEach(async () => {
  const unexpected = problems.filter((problem) => !allowedPatterns.some((pattern) => pattern.test(problem)));
  for (const context of browser?.contexts() ?? []) await context.close();
  problems = [];
  allowedPatterns = [];
  expect(unexpected).toEqual([]);
});

/** Lets this test log matching errors. Chromium logs one for each request that a test fails on purpose. */
export function allowConsoleErrors(...patterns: RegExp[]) {
  allowedPatterns.push(...patterns);
}

/** Opens a tab in a new browser profile, so that it shares no cookies or storage with other tabs. */
export async function newTab(postern, options = {}) {
  const context = await browser.newContext({
    baseURL: postern.url,
    userAgent: ordinaryUserAgent,
    ...options,
  });
  context.setDefaultTimeout(15_000);
  context.on('console', (message) => {
    // The admin fetches its other screens ahead, and a test may stop the server or the network meanwhile.
    const isCutOff = /net::ERR_(?:CONNECTION|INTERNET|EMPTY|SOCKET)/.test(message.text());
    if (isCutOff && message.page()?.url().includes('/admin/') && message.location().url.endsWith('.js'))
      return;
    if (['error', 'warning'].includes(message.type())) problems.push(message.text());
  });
  context.on('weberror', (error) => problems.push(String(error.error())));
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && !['localhost', '127.0.0.1'].includes(hostname)) {
      problems.push(`Asked a third party for ${request.url()}`);
    }
  });
  return context.newPage();
}

/** Opens a public page and waits until it has hydrated, which is when the cookie controls appear. */
export async function visit(page, path, options = {}) {
  const response = await page.goto(path, options);
  await page.getByLabel('Cookies', { exact: true }).waitFor({ state: 'attached' });
  return response;
}

/** A view is sent a second after its page shows. A test that needs it stored must wait, or a page load may drop it. */
export const waitForPageView = (page, path) =>
  page.waitForResponse(
    (response) => response.url().endsWith('/api/pageview') && response.request().postDataJSON().path === path,
  );

/** Opens a public page, and waits until its view has been counted. */
export const visitCounted = (page, url, options = {}) =>
  Promise.all([waitForPageView(page, url.split('?')[0]), visit(page, url, options)]);

/** Cuts the tab's connection. Any request may then fail, even the view of a page that showed a moment before. */
export function goOffline(page) {
  allowConsoleErrors(/ERR_INTERNET_DISCONNECTED|Failed to send a page view/);
  return page.context().setOffline(true);
}

export const goOnline = (page) => page.context().setOffline(false);

/** Tells the page that its tab is shown again, which reloads its live queries. */
export const lookAgain = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));

/** Goes back across a page load. A plain `goBack` waits for a load event, which a restored page does not fire. */
export const goBackAcrossLoad = (page) => page.goBack({ waitUntil: 'commit' });

/** Opens a tab, and signs in with a one-time link. The installation must use SQLite. */
export async function operatorTab(postern, options = {}) {
  const page = await newTab(postern, options);
  await page.goto(postern.storeSignInLink());
  await heading(page, 'Analytics Dashboard').waitFor();
  return page;
}

/** Logs out, and waits for the login page. A request that was in flight meanwhile rightly gets 401, which is allowed. */
export async function logOut(page) {
  await button(page, 'Log Out').waitFor();
  const earlierCount = problems.length;
  await Promise.all([page.waitForEvent('load'), button(page, 'Log Out').click()]);
  problems = problems.filter((problem, index) => index < earlierCount || !/status of 401/.test(problem));
}

/** Clicks a button that opens a confirmation dialog, and then the button of the same name in that dialog. */
export async function clickAndConfirm(page, name) {
  await button(page, name).first().click();
  await button(page.getByRole('dialog'), name).click();
}

/** Clicks a control that starts a download, and gives the text of the file. */
export async function downloadText(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

/**
 * Gives the tab a virtual passkey authenticator.
 * @returns a function that replaces the authenticator with an empty one
 */
export async function addAuthenticator(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('WebAuthn.enable');
  const options = {
    protocol: 'ctap2',
    transport: 'internal',
    hasResidentKey: true,
    hasUserVerification: true,
    isUserVerified: true,
  };
  const attach = () => session.send('WebAuthn.addVirtualAuthenticator', { options });
  let attached = await attach();
  return async () => {
    await session.send('WebAuthn.removeVirtualAuthenticator', attached);
    attached = await attach();
  };
}

/** Gives the signed-in person their first passkey, and stays on Settings. */
export async function addPasskey(page) {
  await addAuthenticator(page);
  await link(page, 'Settings').click();
  await button(page, 'Add a Passkey').click();
  await waitForText(page, 'Added a passkey');
  await button(page, 'Rename').waitFor();
}

/** Holds back matching requests until the returned function is called. */
export async function holdRequests(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/**
 * Stops the next request to a path or procedure before it reaches the server, and gives its route.
 * @param ask makes the page send the request
 */
export async function holdRequest(page, name, ask) {
  let onRequest;
  const requested = new Promise((resolve) => (onRequest = resolve));
  let count = 0;
  // With `times`, Playwright would let the request go as soon as the page had no route left.
  await page.route(`**/*${name}*`, (route) => (count++ === 0 ? onRequest(route) : route.fallback()));
  await ask();
  return requested;
}

/** Lets that request reach the server, and holds its answer back until the returned function is called. */
export async function holdAnswer(page, name, ask) {
  const route = await holdRequest(page, name, ask);
  const response = await route.fetch();
  return () => route.fulfill({ response });
}

/** Lets the next request to a path or procedure reach the server, and drops its answer. */
export const loseAnswer = (page, name, { times = 1 } = {}) =>
  page.route(`**/${name}*`, (route) => route.fetch().then(() => route.abort()), { times });

/** Ends the session as the next request to a path or procedure sets out, so that no earlier request finds it ended. */
export const endSessionAt = (postern, page, name) =>
  page.route(
    `**/*${name}*`,
    (route) => {
      postern.sql('delete from session');
      return route.continue();
    },
    { times: 1 },
  );

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true }).first();
export const heading = (page, name) => page.getByRole('heading', { name, exact: true });
export const pageTitle = (page, name) => page.getByRole('heading', { name, exact: true, level: 1 });
export const menuButton = (page) => page.getByRole('banner').locator('summary[aria-label=Menu]');
export const toast = (page) => page.getByRole('region', { name: /Notifications/ }).getByRole('listitem');
export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
export const waitForText = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

export async function fill(page, fields) {
  for (const [name, value] of Object.entries(fields)) await field(page, name).fill(value);
}

/** Opens the form for a note on a message's page, and types into it. */
export async function typeNote(page, text) {
  await button(page, 'Note').click();
  await field(page, 'Private Note').fill(text);
}

export const readFields = async (page, fields) =>
  Object.fromEntries(
    await Promise.all(Object.keys(fields).map(async (name) => [name, await field(page, name).inputValue()])),
  );

/** Fails if a control needs scrolling, or if something covers it. */
export async function expectInReach(control) {
  await eventually(async () => {
    const isInReach = await control.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(isInReach).toBe(true);
  });
}
