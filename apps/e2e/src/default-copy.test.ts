// These tests hold only for the copy that Postern ships with, so they run only with CHECK_DEFAULT_COPY=1.
import {
  allowConsoleErrors,
  button,
  fill,
  newTab,
  phone,
  toast,
  visit,
  waitForText,
} from './testing/chromium';
import { metaByPath } from './testing/copy';
import { Postern } from './testing/postern';
import { enquiry } from './testing/samples';

let postern;

beforeAll(async () => {
  postern = await Postern.serve();
});

test('on a phone, each sales page has a way to the contact form on its first screen', async () => {
  const page = await newTab(postern, phone);
  for (const path of ['/', '/services', '/about', '/why', '/pentest-as-a-service', '/sample-report']) {
    await page.goto(path);
    const { y, height } = await page.locator('main a[href^="/contact"]').first().boundingBox();
    expect([path, y + height < phone.viewport.height]).toEqual([path, true]);
  }
});

test('no two pages share a title or a description', () => {
  const texts = Object.values(metaByPath).flatMap(({ title, description }) => [title, description]);
  expect([...new Set(texts)]).toEqual(texts);
});

// The page keeps a fixed height free for the cookie banner, so the tests below depend on the length of its notice.
test('on a phone, a failure brings the contact address into view, clear of the banner', async () => {
  allowConsoleErrors(/status of 503/);
  const page = await newTab(postern, phone);
  await visit(page, '/contact');
  await fill(page, enquiry);
  await page.route('**/api/contact', (route) => route.fulfill({ status: 503 }));
  await button(page, 'Send Message').tap();
  const address = await page.locator('form a[href^="mailto:"]').boundingBox();
  expect(address.y + address.height).toBeLessThan(
    (await page.getByLabel('Cookies', { exact: true }).boundingBox()).y,
  );
});

test.each([
  ['a phone', phone],
  ['a tablet', { viewport: { width: 768, height: 700 } }],
  ['a laptop', { viewport: { width: 1280, height: 720 } }],
])(
  'on %s, the banner, the cookie button and a toast cover neither the submit button nor each other',
  async (_, device) => {
    const page = await newTab(postern, device);
    const overlap = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    await visit(page, '/contact');
    for (const cookies of [page.getByLabel('Cookies', { exact: true }), button(page, 'Cookie Settings')]) {
      await fill(page, enquiry);
      // The file input comes between the message and the button.
      for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
      await waitForText(toast(page), 'Message Sent');
      await toast(page).evaluate((element) =>
        Promise.all(element.getAnimations().map(({ finished }) => finished)),
      );
      const [send, banner, note] = await Promise.all(
        [button(page, 'Send Message'), cookies, toast(page)].map((part) => part.boundingBox()),
      );
      expect([overlap(send, banner), overlap(send, note), overlap(banner, note)]).toEqual([
        false,
        false,
        false,
      ]);
      expect(device === phone ? note.y : note.width).toBeLessThanOrEqual(device === phone ? 20 : 420);

      await button(toast(page), 'Close').click();
      if (await button(page, 'Accept All').isVisible()) await button(page, 'Accept All').click();
    }
  },
);
