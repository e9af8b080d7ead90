import { findViolations } from './testing/axe';
import {
  allowConsoleErrors,
  clickAndConfirm,
  waitForText,
  button,
  eventually,
  field,
  link,
  operatorTab,
  pageTitle,
  phone,
} from './testing/chromium';
import { Postern } from './testing/postern';

const rows = (page) => page.getByRole('list', { name: 'Messages' }).getByRole('link');
const rowOf = (page, number) =>
  rows(page).filter({ has: page.getByText(`Sample ${number}`, { exact: true }) });

function send(postern, number, fields = {}) {
  const body = {
    name: `Sample ${number}`,
    email: 'buyer@example.com',
    message: `Please quote ${number}`,
    ...fields,
  };
  return postern.post('/api/contact', body, { 'x-forwarded-for': `192.0.2.${number}` });
}

async function openFilledInbox(count, options = {}) {
  const postern = await Postern.serve({ TRUST_PROXY: 'loopback' });
  for (let number = 1; number <= count; number++) await send(postern, number);
  const page = await operatorTab(postern, options);
  await page.goto('/admin/inbox');
  return { postern, page };
}

/** Waits until the row has the focus and is on the screen, and returns its distance from the top. */
function expectBackAt(row) {
  return eventually(async () => {
    const { top, isShown } = await row.evaluate((anchor) => {
      const box = anchor.getBoundingClientRect();
      return {
        top: box.top,
        isShown: anchor === document.activeElement && box.top >= 0 && box.bottom <= innerHeight,
      };
    });
    expect(isShown).toBe(true);
    return top;
  });
}

test('every way back from a message leads to its row, or to the next if it has left the list', async () => {
  const { page } = await openFilledInbox(60, phone);
  await button(page, 'Show More').click();
  const row41 = rowOf(page, 20);
  const open = async () => {
    await row41.click();
    await pageTitle(page, 'Sample 20').waitFor();
  };
  await row41.evaluate((anchor) => scrollBy(0, anchor.getBoundingClientRect().top - 400));
  await open();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  expect(await expectBackAt(row41)).toBeCloseTo(400, -1);

  await open();
  await page.reload();
  await page.goBack();
  await expectBackAt(row41);

  await open();
  await link(page.getByRole('main'), 'Inbox').click();
  await expectBackAt(row41);

  await open();
  await button(page, 'Move to Spam').click();
  await expectBackAt(rowOf(page, 19));
});

test('a search stays in its folder, and offers the others if it finds nothing', async () => {
  const { postern, page } = await openFilledInbox(1);
  await send(postern, 2, { website: 'filled' });
  await page.getByRole('searchbox').fill('quote');
  await page.waitForURL(/q=quote&folder=open/);
  await page.getByRole('link', { name: /^Spam/ }).click();
  await rowOf(page, 2).waitFor();
  await page.getByRole('searchbox').fill('quote 1');
  await page.getByText('Nothing matches in Spam').waitFor();
  await link(page, 'look in all folders').click();
  await rowOf(page, 1).waitFor();
});

const checkbox = (page, number) =>
  page.getByRole('checkbox', { name: `Select Sample ${number}`, exact: true });

test('on a phone, all that match are deleted but for one, a later arrival stays, and a lost answer is repeated', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const { postern, page } = await openFilledInbox(30, phone);
  await page.getByRole('checkbox', { name: 'Select all shown' }).tap();
  await send(postern, 31);
  await button(page, 'Select All That Match').tap();
  await waitForText(page, '30 selected');
  await checkbox(page, 28).tap();
  expect(await findViolations(page)).toEqual([]);

  // The first repeat is automatic.
  await page.route(/inbox\.bulk/, (route) => route.fetch().then(() => route.abort()), { times: 2 });
  await button(page, 'Delete').first().tap();
  await button(page.getByRole('dialog', { name: 'Delete 29 messages?' }), 'Delete').tap();
  await waitForText(page, 'Repeating it is safe');
  await rowOf(page, 31).waitFor();
  await clickAndConfirm(page, 'Delete');
  await waitForText(page, 'The selection was already deleted');
  expect(await postern.messages()).toMatchObject([{ name: 'Sample 31' }, { name: 'Sample 28' }]);
});

test('a phone shows the first rows at once, and hands a colleague’s leads over', async () => {
  const { postern, page } = await openFilledInbox(3, phone);
  for (const name of ['Leaver', 'Heir'])
    await postern.run(`admin invite --name ${name} --email ${name}@example.com --role member`);
  postern.sql("update message set assignee_id = (select id from admin where name = 'Leaver') where id < 3");
  await page.reload();
  const { y, height } = await rowOf(page, 2).getByText('Please quote 2').boundingBox();
  expect(y + height).toBeLessThan(phone.viewport.height);

  await button(page, 'Filter').tap();
  await page.getByLabel('Show only').selectOption('Assigned to Leaver');
  await rowOf(page, 3).waitFor({ state: 'detached' });
  await page.getByRole('checkbox', { name: 'Select all shown' }).tap();
  await button(page, 'Assign').tap();
  await page.getByLabel('Assign To').selectOption('Heir');
  expect(await findViolations(page)).toEqual([]);
  await button(page.getByRole('dialog'), 'Assign').tap();
  await waitForText(page, '2 messages assigned to Heir');
  expect((await postern.messages()).map(({ assignee }) => assignee)).toEqual([null, 'Heir', 'Heir']);
});

test('each kind of figure on the Pipeline page opens its deals', async () => {
  const { postern, page } = await openFilledInbox(5, phone);
  postern.sql("update message set status = 'won', won_at = date, value_cents = id * 100000 where id < 3");
  postern.sql("update message set status = 'lost', lost_at = date, value_cents = 300000 where id = 3");
  postern.sql("update message set status = 'proposal', value_cents = 400000 where id = 4");
  postern.sql("update message set referrer = 'Sample & Partner' where id = 5");
  await page.goto('/admin/analytics?tab=Pipeline');
  await link(page, 'The Pipeline page').tap();
  await page.getByLabel('Period').selectOption('All time');
  await page.getByRole('status').getByText('All time').waitFor();
  expect(await findViolations(page)).toEqual([]);
  const figures = ['$1,000', '$2,000', '$3,000', '$4,000'].map((name) => link(page, name));
  figures.push(link(page.getByRole('table', { name: 'Referrers' }), '1'));
  for (const [index, figure] of figures.entries()) {
    await figure.click();
    await rowOf(page, index + 1).waitFor();
    expect(await rows(page).count()).toBe(1);
    await page.goBack();
  }
  await page.getByRole('link', { name: /Sample 4/ }).click();
  await pageTitle(page, 'Sample 4').waitFor();
  await page
    .getByRole('main')
    .getByRole('link', { name: /Pipeline/ })
    .tap();
  await page.getByRole('status').getByText('All time').waitFor();
});

test('Delete stops if an older message has come to match since all were selected', async () => {
  const { postern, page } = await openFilledInbox(30);
  const closeOnly = (id) => postern.sql("update message set folder = iif(id = ?, 'closed', 'open')", id);
  closeOnly(1);
  await page.reload();
  await page.getByRole('checkbox', { name: 'Select all shown' }).click();
  await button(page, 'Select All That Match').click();
  await waitForText(page, '29 selected');

  closeOnly(2);
  await clickAndConfirm(page, 'Delete');
  await waitForText(page, 'Nothing was deleted');
  expect(await postern.messages()).toHaveLength(30);
  await clickAndConfirm(page, 'Delete');
  await waitForText(page, '29 messages deleted');
  expect(await postern.messages()).toMatchObject([{ name: 'Sample 2' }]);
});

test('the second tap of a double tap does not open the row that the first has uncovered', async () => {
  const { page } = await openFilledInbox(10, phone);
  await checkbox(page, 10).tap();
  const { x, y } = await button(page, 'Mark Read').boundingBox();
  const session = await page.context().newCDPSession(page);
  const firstTapAt = Date.now() / 1000;
  // The taps carry their own times, so that a slow machine cannot spread them apart.
  const tapAt = async (timestamp) => {
    const touchPoints = [{ x: x + 60, y: y + 10 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.03,
    });
  };
  await tapAt(firstTapAt);
  await waitForText(page, '1 message marked as read');
  await tapAt(firstTapAt + 0.2);
  await checkbox(page, 9).tap();
  await waitForText(page, '1 selected');
});

test('Back from a message that mentions an address returns to the privacy lookup', async () => {
  const { postern, page } = await openFilledInbox(1);
  await send(postern, 2, { message: 'Please copy in legal@example.com' });
  await page.goto('/admin/inbox/privacy');
  await field(page, 'Email').fill('legal@example.com');
  await button(page, 'Look Up').click();
  await page.getByRole('link', { name: /Sample 2/ }).click();
  await pageTitle(page, 'Sample 2').waitFor();
  await page.goBack();
  await waitForText(page, 'Messages That Mention It');
  expect(await field(page, 'Email').inputValue()).toBe('legal@example.com');
});

test('the keyboard selects a range and acts on it, and a picked row that leaves the list is dropped', async () => {
  const { page } = await openFilledInbox(5);
  await checkbox(page, 5).focus();
  for (const key of ['Space', 'ArrowDown', 'ArrowDown', 'Shift+Space', 'Enter', 'Tab', 'Tab', 'Enter'])
    await page.keyboard.press(key);
  await waitForText(page, '3 messages marked as read');
  await eventually(async () => expect(await page.getByRole('img', { name: 'Unread' }).count()).toBe(2));
  expect(await page.locator(':focus').getAttribute('type')).toBe('checkbox');

  for (const number of [1, 2]) await checkbox(page, number).check();
  await rowOf(page, 1).click();
  await button(page, 'Move to Spam').click();
  await waitForText(page, '1 selected');
  await page.getByRole('link', { name: /^Spam/ }).click();
  await rowOf(page, 1).waitFor();
  expect(await page.getByRole('region', { name: 'Selected messages' }).count()).toBe(0);
});
