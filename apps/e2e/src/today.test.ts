import { findViolations } from './testing/axe';
import {
  allowConsoleErrors,
  button,
  eventually,
  expectInReach,
  goOffline,
  goOnline,
  loseAnswer,
  operatorTab,
  pageTitle,
  phone,
  toast,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';
import { enquiry } from './testing/samples';

async function openToday(count) {
  const postern = await Postern.serveNotified();
  for (let number = 1; number <= count; number++) {
    const buyer = { name: `Sample Buyer ${number}`, email: `buyer${number}@example.com` };
    await postern.post('/api/contact', { ...enquiry, ...buyer, message: `${enquiry.message} ${number}` });
  }
  const page = await operatorTab(postern, phone);
  await page.getByRole('link', { name: `Today: ${count} waiting on us` }).tap();
  await pageTitle(page, 'Today').waitFor();
  const waiting = page.getByRole('region', { name: 'Waiting on us' }).getByRole('listitem');
  return { postern, page, waiting };
}

async function tapInPlace(control) {
  await expectInReach(control);
  await control.tap();
}

test('on a phone, the first waiting conversation is on the first screen, and three taps send a reply', async () => {
  const { postern, page, waiting } = await openToday(3);
  const { y, height } = await waiting.first().boundingBox();
  expect(y + height).toBeLessThan(phone.viewport.height);
  expect(await findViolations(page)).toEqual([]);

  await tapInPlace(waiting.first().getByRole('link'));
  await tapInPlace(button(page, 'Reply'));
  await page.keyboard.type('Tuesday suits us.');
  await tapInPlace(button(page, 'Send Reply'));
  await eventually(() =>
    expect(postern.mail.received.map(({ text }) => text).join()).toContain('Tuesday suits us.'),
  );
  await page.goBack();
  await eventually(async () => expect(await waiting.first().textContent()).toContain('Sample Buyer 2'));

  // The toast about one row stays while the next is answered, and must not cover its buttons.
  await button(waiting.first(), 'Done').tap();
  await toast(page).hover();
  await waiting.first().getByRole('link').press('Enter');
  await tapInPlace(button(page, 'Reply'));
  await expectInReach(button(page, 'Send Reply'));
  expect(await toast(page).isVisible()).toBe(true);
});

test('a row is marked Done or put off where it stands, once, and either can be undone', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const { page, waiting } = await openToday(3);
  const expectBuyers = (...numbers) =>
    eventually(async () =>
      expect((await waiting.allTextContents()).map((text) => Number(/Buyer (\d)/.exec(text)[1]))).toEqual(
        numbers,
      ),
    );
  await button(waiting.first(), 'Done').dblclick();
  await expectBuyers(2, 3);
  await page.route('**/inbox.change*', (route) => route.abort(), { times: 1 });
  await button(toast(page), 'Undo').tap();
  await waitForText(toast(page), 'The undo was not confirmed');
  await button(toast(page), 'Try Again').tap();
  await expectBuyers(1, 2, 3);

  await button(waiting.first(), 'Later').tap();
  await loseAnswer(page, 'inbox.change');
  await button(page, 'Tomorrow').tap();
  await button(toast(page), 'Undo').waitFor();
  await expectBuyers(2, 3);
  await button(waiting.first(), 'Later').tap();
  await page.getByLabel('Date', { exact: true }).fill('2999-01-15');
  await button(page, 'Put Off').tap();
  await waitForText(page, 'Put off until January 15, 2999');
  await page.reload();
  await expectBuyers(3);
  await button(waiting.first(), 'Done').tap();
  await waitForText(page, 'Nobody is waiting');
});

test('Renew opens its own client’s renewal although the answer is lost', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const { postern, page } = await openToday(1);
  await page.goto('/admin/inbox/1');
  await button(page, 'Won').tap();
  await button(page, 'Set Renewal').tap();
  await eventually(() =>
    expect(postern.sql('select id from client where renew_on is not null')).toHaveLength(1),
  );
  postern.sql("update client set renew_on = date('now')");
  await page.goto('/admin/today');
  await loseAnswer(page, 'clients.startRenewal');
  await button(page, 'Renew').tap();
  await page.waitForURL('/admin/inbox/2');
  expect(postern.sql('select id from message')).toHaveLength(2);
});

test('a message that was opened offline appears as the connection comes back', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const { page, waiting } = await openToday(2);
  await waiting.first().getByRole('link').tap();
  await button(page, 'Reply').waitFor();
  await page.goBack();
  await goOffline(page);
  await waiting.last().getByRole('link').tap();
  await button(page, 'Load Again').waitFor();
  await goOnline(page);
  await button(page, 'Reply').waitFor();
  expect(await page.getByText('Failed to load').count()).toBe(0);

  // A weak connection fails without the browser's going offline.
  await page.goBack();
  await page.route('**/*inbox.details*', (route) => route.abort(), { times: 1 });
  await waiting.first().getByRole('link').tap();
  await button(page, 'Load Again').waitFor();
  await button(page, 'Reply').waitFor();
});
