import { blogPage } from '@postern/content/blog';
import { home } from '@postern/content/home';
import { sampleReport } from '@postern/content/sample-report';
import { terms } from '@postern/content/terms';
import {
  button,
  eventually,
  fill,
  pageTitle,
  link,
  menuButton,
  newTab,
  phone,
  allowConsoleErrors,
  toast,
  visit,
} from './testing/chromium';
import { withSiteName } from './testing/copy';
import { Postern } from './testing/postern';
import { enquiry } from './testing/samples';

let postern;

beforeAll(async () => {
  postern = await Postern.serve();
});

const readConsent = (page) => page.evaluate(() => localStorage.getItem('cookie-consent'));

test.each([true, false])(
  'with JavaScript %s, the phone menu opens, and a link or the backdrop closes it',
  async (javaScriptEnabled) => {
    const page = await newTab(postern, { ...phone, javaScriptEnabled });
    await page.goto('/', { waitUntil: 'networkidle' });
    const menu = page.getByRole('navigation', { name: 'Menu' });

    await menuButton(page).tap();
    expect(await menu.getByRole('link').allTextContents()).toEqual([
      'Home',
      'Services',
      'About',
      'Blog',
      'Request Assessment',
    ]);
    await page.touchscreen.tap(180, 620);
    await menu.waitFor({ state: 'hidden' });
    expect(new URL(page.url()).pathname).toBe('/');

    await menuButton(page).tap();
    await link(menu, 'Blog').tap();
    await pageTitle(page, blogPage.title).waitFor();
    expect(await menu.isVisible()).toBe(false);
  },
);

test('Back, Escape and the logo close the phone menu, which covers the cookie banner and scrolls in a low window', async () => {
  const page = await newTab(postern, { ...phone, viewport: { width: 600, height: 320 } });
  const menu = page.getByRole('navigation', { name: 'Menu' });
  await visit(page, '/');
  await menuButton(page).tap();
  await link(menu, 'Request Assessment').tap();
  await page.waitForURL('/contact');

  for (const close of [
    () => page.goBack(),
    () => page.keyboard.press('Escape'),
    () => page.locator('header a').first().tap(),
  ]) {
    await menuButton(page).tap();
    await menu.waitFor();
    await close();
    await menu.waitFor({ state: 'hidden' });
  }
});

test('on a phone, a toast times out although the one before it was closed with its X', async () => {
  allowConsoleErrors(/status of 503/);
  const page = await newTab(postern, phone);
  await page.clock.install();
  await page.route('**/api/contact', (route) => route.fulfill({ status: 503 }));
  await visit(page, '/contact');
  await fill(page, enquiry);
  await button(page, 'Send Message').tap();
  await button(toast(page), 'Close').tap();
  await toast(page).waitFor({ state: 'detached' });

  await button(page, 'Send Message').tap();
  await toast(page).waitFor();
  await page.clock.fastForward(5000);
  await toast(page).waitFor({ state: 'detached' });
});

test('a malformed address shows the not-found page, which is counted and leads on', async () => {
  allowConsoleErrors(/status of 404/);
  const page = await newTab(postern);
  const counted = page.waitForResponse('**/api/pageview');
  await visit(page, '/about%');
  await pageTitle(page, '404 Page Not Found').waitFor();
  expect((await counted).ok()).toBe(true);
  await link(page, 'Return Home').click();
  await pageTitle(page, home.hero.headline).waitFor();
});

test('the header is fixed and 80 px high, and has a menu button only below 768 px', async () => {
  const page = await newTab(postern, { viewport: { width: 768, height: 700 } });
  await visit(page, '/');
  await page.evaluate(() => scrollTo(0, 900));
  expect(await page.getByRole('banner').boundingBox()).toMatchObject({ y: 0, height: 80 });
  expect(await menuButton(page).isVisible()).toBe(false);
  await page.setViewportSize({ width: 767, height: 700 });
  expect(await menuButton(page).isVisible()).toBe(true);
});

test('a route change scrolls to the top and moves the focus and the title, but an anchor scrolls to itself', async () => {
  // In a window this low, the first section can reach the top however short the terms are.
  const page = await newTab(postern, { viewport: { width: 1280, height: 400 } });
  const state = () => page.evaluate(() => [scrollY, document.activeElement.id, document.title]);
  await visit(page, '/');
  await link(page.locator('footer'), 'Terms of Service').click();
  await eventually(async () =>
    expect(await state()).toEqual([0, 'main', expect.stringContaining(withSiteName(terms.meta.title))]),
  );

  await page.locator('a[href="#section-1"]').click();
  await eventually(async () =>
    expect((await page.locator('#section-1').boundingBox()).y).toBeCloseTo(96, -1),
  );
  await link(page.locator('footer'), 'Terms of Service').click();
  await eventually(async () => expect((await state())[0]).toBe(0));
});

test('Back to another page goes to its top, but a reload and Back from an anchor keep the place', async () => {
  const page = await newTab(postern);
  const expectScrollY = (y) => eventually(async () => expect(await page.evaluate(() => scrollY)).toBe(y));
  const clickWithoutScrolling = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((anchor) => anchor.click());
  await visit(page, '/');
  await page.evaluate(() => scrollTo(0, 900));
  await clickWithoutScrolling('a[href="/sample-report"]');
  const findingId = sampleReport.findings.at(-1).id;
  await page.locator(`[id="${findingId}"]`).waitFor();
  await page.evaluate(() => scrollTo(0, 700));
  await clickWithoutScrolling(`a[href="#${findingId}"]`);
  await page.waitForURL(({ hash }) => hash === `#${encodeURI(findingId)}`);
  await page.goBack();
  await expectScrollY(700);
  await page.reload();
  await page.getByLabel('Cookies', { exact: true }).waitFor();
  await expectScrollY(700);
  await page.goBack();
  await pageTitle(page, home.hero.headline).waitFor();
  await expectScrollY(0);
});

test('on a phone, tabbing out of the menu closes it, and the cookie controls do not move the page', async () => {
  const page = await newTab(postern, phone);
  await visit(page, '/services/api-penetration-testing');
  await menuButton(page).tap();
  const menu = page.getByRole('navigation', { name: 'Menu' });
  expect(await link(menu, 'Request Assessment').getAttribute('href')).toBe(
    '/contact?service=api-penetration-testing',
  );
  await link(menu, 'Request Assessment').focus();
  await page.keyboard.press('Tab');
  await menu.waitFor({ state: 'hidden' });

  await page.evaluate(() => scrollTo(0, 700));
  for (const name of ['Reject All', 'Cookie Settings']) await button(page, name).dispatchEvent('click');
  await button(page, 'Accept All').waitFor();
  expect(await page.evaluate(() => [scrollY, document.activeElement.textContent])).toEqual([
    700,
    'Reject All',
  ]);
});

test('the first Tab reaches a skip link, which leads past the header', async () => {
  const page = await newTab(postern);
  await visit(page, '/');
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  expect(
    await page.evaluate(() => [
      document.activeElement.textContent,
      getComputedStyle(document.activeElement).outlineStyle,
    ]),
  ).toEqual(['Schedule Consultation', 'solid']);
});

test('the cookie banner stores a choice, closes without one, and comes back from Cookie Settings', async () => {
  const page = await newTab(postern);
  await visit(page, '/');
  await button(page, 'Close').click();
  expect([await readConsent(page), await button(page, 'Accept All').count()]).toEqual([null, 0]);

  for (const [name, stored] of [
    ['Accept All', 'accepted'],
    ['Reject All', 'rejected'],
  ]) {
    await visit(page, '/');
    await button(page, name).click();
    await visit(page, '/about');
    expect([await readConsent(page), await button(page, name).count()]).toEqual([stored, 0]);
    await button(page, 'Cookie Settings').click();
    await button(page, name).waitFor();
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  }
});

test.each([320, 640, 1280])(
  'at %i px, a double tap anywhere on Cookie Settings leaves the banner open',
  async (width) => {
    const page = await newTab(postern, { ...phone, viewport: { width, height: 640 } });
    await visit(page, '/');
    for (const share of [0.2, 0.5, 0.8]) {
      await button(page, 'Reject All').tap();
      const box = await button(page, 'Cookie Settings').boundingBox();
      const tap = () => page.touchscreen.tap(box.x + box.width * share, box.y + box.height * share);
      await tap();
      await button(page, 'Accept All').waitFor();
      await tap();
      expect([await button(page, 'Accept All').count(), await readConsent(page)]).toEqual([1, null]);
    }
  },
);

test('the cookie banner, which comes late, is not the largest paint of a page with little text', async () => {
  const page = await newTab(postern, { ...phone, viewport: { width: 412, height: 823 } });
  await visit(page, '/blog');
  const isInMain = await page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    const paints = await new Promise((resolve) =>
      new PerformanceObserver(resolve).observe({ type: 'largest-contentful-paint', buffered: true }),
    );
    return document.querySelector('main').contains(paints.getEntries().at(-1).element);
  });
  expect(isInMain).toBe(true);
});

test('after Reject All, no page view is sent', async () => {
  const page = await newTab(postern);
  await page.clock.install();
  await visit(page, '/');
  await button(page, 'Reject All').click();
  const requestedPaths = [];
  page.on('request', (request) => requestedPaths.push(new URL(request.url()).pathname));
  await link(page, 'Blog').click();
  await pageTitle(page, blogPage.title).waitFor();
  await page.clock.runFor(2000);
  await visit(page, '/about');

  expect(requestedPaths).toContain('/api/posts');
  expect(requestedPaths.filter((path) => path.startsWith('/api/pageview'))).toEqual([]);
});

test('a page read for six minutes reaches the server as six minutes', async () => {
  const own = await Postern.serve();
  const page = await newTab(own, { reducedMotion: 'reduce' });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await visit(page, '/why');
  await Promise.all([page.waitForResponse('**/api/pageview'), page.clock.runFor(1000)]);
  await page.clock.fastForward(359_000);
  await page.goto('about:blank');
  await eventually(() =>
    expect(own.sql('select avg_time_on_site as seconds from visit_stat')).toEqual([{ seconds: 360 }]),
  );
});

test('when a deploy has removed a page’s script, the next navigation works after one reload', async () => {
  allowConsoleErrors(/status of 404/);
  const page = await newTab(postern);
  await visit(page, '/');
  let loads = 0;
  page.on('request', (request) => request.isNavigationRequest() && loads++);
  await page.route('**/assets/blog-*.js', (route) =>
    loads === 0 ? route.fulfill({ status: 404 }) : route.continue(),
  );
  await link(page, 'Blog').click();
  await pageTitle(page, blogPage.title).waitFor();
  await page.waitForLoadState('networkidle');
  expect(loads).toBe(1);
});

test('particles move in the hero, pause off screen, and are off under reduced motion', async () => {
  const page = await newTab(postern);
  const states = () => page.evaluate(() => document.getAnimations().map(({ playState }) => playState));
  await visit(page, '/');
  await eventually(async () => expect(await states()).toEqual(Array(60).fill('running')));
  await page.evaluate(() => scrollTo(0, 2000));
  await eventually(async () => expect(await states()).toEqual(Array(60).fill('paused')));
  await page.evaluate(() => scrollTo(0, 0));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await eventually(async () => expect(await states()).toEqual([]));
});
