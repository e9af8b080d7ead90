// What a visitor does in a real browser, and the figures that it leaves.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  button,
  eventually,
  fill,
  goBackAcrossLoad,
  newTab,
  toast,
  visit,
  visitCounted,
  waitForPageView,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';
import { enquiry } from './testing/samples';

const taggedPage = '/about?UTM_SOURCE=LinkedIn&utm_campaign=launch';
const taggedOrigin = { source: 'linkedin.com', campaign: 'launch', landing: '/about' };

let postern;

beforeAll(async () => {
  postern = await Postern.serve();
});

const readPaths = () => postern.sql('select path from page_view order by id').map(({ path }) => path);

let visitorCount = 0;

/** A visitor is an address and a user agent, so each test needs its own agent. */
async function arrive(path) {
  const userAgent = `Mozilla/5.0 (X11; Linux x86_64; rv:14${++visitorCount}.0) Gecko/20100101 Firefox/140.0`;
  const page = await newTab(postern, { userAgent });
  await visitCounted(page, path);
  return page;
}

async function openContactPage(page) {
  const link = page.getByRole('contentinfo').locator('a[href="/contact"]').first();
  await Promise.all([waitForPageView(page, '/contact'), link.dispatchEvent('click')]);
}

async function sendAndReadOrigin(page) {
  await fill(page, { ...enquiry, Message: `${enquiry.Message} ${visitorCount}` });
  await button(page, 'Send Message').click();
  await waitForText(toast(page), 'Message Sent');
  return postern.sql(
    'select source, campaign, landing_page as landing from message order by id desc limit 1',
  )[0];
}

test('a page that Back restores counts again, with its time', async () => {
  const page = await arrive('/blog');
  await page.evaluate(() => (window.isFirstLoad = true));
  await visit(page, '/about');
  await eventually(() => expect(readPaths()).toEqual(['/blog', '/about']));
  await goBackAcrossLoad(page);
  await eventually(() => expect(readPaths()).toEqual(['/blog', '/about', '/blog']));
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);

  await sleep(2000);
  await page.goto('about:blank');
  const readLastView = () => postern.sql('select seconds from page_view order by id desc limit 1')[0];
  await eventually(() => expect(readLastView().seconds).toBeGreaterThanOrEqual(2));
});

test('a reload before Accept All does not replace the origin', async () => {
  const page = await arrive(taggedPage);
  await openContactPage(page);
  await page.reload();
  await button(page, 'Accept All').click();
  expect(await sendAndReadOrigin(page)).toEqual(taggedOrigin);
});

test('a reader whose visit has ended keeps their origin, with nothing stored in the browser', async () => {
  const page = await arrive(taggedPage);
  const earlier = 31 * 60_000;
  postern.sql(
    'update visit set started_at = started_at - ?, last_view_at = last_view_at - ?',
    earlier,
    earlier,
  );
  await openContactPage(page);
  expect(postern.sql('select entry from visit order by id desc limit 1')).toEqual([{ entry: '/contact' }]);
  expect(await sendAndReadOrigin(page)).toEqual(taggedOrigin);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
