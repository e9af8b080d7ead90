import {
  allowConsoleErrors,
  button,
  clickAndConfirm,
  eventually,
  field,
  fill,
  goOffline,
  goOnline,
  holdRequests,
  link,
  lookAgain,
  loseAnswer,
  operatorTab,
  phone,
  toast,
  waitForText,
} from './testing/chromium';
import { openMessage } from './testing/message-page';

test('a status and a value save by themselves, even if the operator leaves at once', async () => {
  const { page, expectStored } = await openMessage();
  await button(page, 'New').click();
  await fill(page, { 'Value in US Dollars': '5' });
  await fill(page, { 'Value in US Dollars': '' });
  await field(page, 'Value in US Dollars').blur();
  await waitForText(page, 'Saves automatically.');

  await button(page, 'Won').click();
  await waitForText(page, /^Saved\.$/);
  await fill(page, { 'Value in US Dollars': '10000' });
  await link(page, 'Posts').dispatchEvent('click');
  await expectStored({ status: 'won', value: 10_000 });
});

test('Won and then Lost are undone one at a time, whatever a double tap or a reload does', async () => {
  const { postern, page } = await openMessage();
  const before = postern.sql('select * from message');
  await button(page, 'Won').click();
  await button(page, 'Lost').click();
  await waitForText(page, 'Moved from won to lost');
  await button(page, 'Undo Lost').dblclick({ delay: 200 });
  await waitForText(page, 'Undid the move from won to lost');
  await page.reload();
  await button(page, 'Undo Won').click();
  await waitForText(page, 'Undid the move from new to won');
  expect(postern.sql('select * from message')).toEqual(before);
});

test('a slow Move to Spam or Delete does not pull the operator off the page they went to', async () => {
  const { page } = await openMessage();
  for (const [procedure, act] of [
    ['change', () => button(page, 'Move to Spam').click()],
    ['delete', () => clickAndConfirm(page, 'Delete')],
  ]) {
    const release = await holdRequests(page, `**/inbox.${procedure}*`);
    await act();
    await link(page, 'Settings').click();
    await button(page, 'Add a Passkey').waitFor();
    // A change that succeeds reloads every query last, the header's among them.
    await Promise.all([page.waitForResponse(/inbox\.summary/), release()]);
    expect(new URL(page.url()).pathname).toBe('/admin/account');
    if (procedure === 'change') await page.goBack();
  }
});

test('a value that could not be sent says so, and Try Again saves it', async () => {
  allowConsoleErrors(/status of 502/);
  const { page, expectStored } = await openMessage();
  await button(page, 'Won').click();
  await field(page, 'Value in US Dollars').waitFor();
  await page.route('**/inbox.change*', (route) => route.fulfill({ status: 502, body: '<h1>Down</h1>' }), {
    times: 1,
  });
  await fill(page, { 'Value in US Dollars': '900' });
  await waitForText(toast(page), 'The server could not be reached.');
  await waitForText(page, 'Not saved yet.');
  await button(page, 'Try Again').click();
  await expectStored({ value: 900 });
});

test('a restored draft saves only its own field, and Try Again asks before it overwrites a value', async () => {
  allowConsoleErrors(/status of 409/);
  const { page, expectStored } = await openMessage();
  await button(page, 'Edit Details').click();
  await fill(page, { Company: 'Sample Co' });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, 'Edit Details').click();
  await fill(other, { Phone: '555-0199', Email: 'new@example.com' });
  await button(other, 'Save').click();
  await expectStored({ phone: '555-0199' });
  await page.reload();
  await button(page, 'Save').click();
  await expectStored({ company: 'Sample Co', phone: '555-0199', email: 'new@example.com' });

  await button(page, 'Edit Details').waitFor();
  await fill(other, { 'Value in US Dollars': '5000' });
  await button(other, 'Qualified').click();
  await expectStored({ value: 5000, status: 'qualified' });
  await fill(page, { 'Value in US Dollars': '900' });
  await button(page, 'Not Now').click();
  await button(page, 'Try Again').click();
  await waitForText(page.getByRole('dialog'), /Value.*\$5,000.*\$900/s);
  await expectStored({ value: 5000 });
  await button(page, 'Keep Mine').click();
  await expectStored({ value: 900, status: 'qualified' });
  await page.getByText('Saved.', { exact: true }).waitFor();
});

test('the line under the status follows what is stored, and the buttons stay in place', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const { page, expectStored } = await openMessage(phone);
  await button(page, 'Status: New').click();
  const findLost = async () => Math.round((await button(page, 'Lost').boundingBox()).y);
  const lostAt = await findLost();
  await page.route('**/inbox.change*', (route) => route.abort(), { times: 1 });
  await button(page, 'Won').click();
  await waitForText(page, 'Not saved yet.');
  await fill(page, { 'Value in US Dollars': '900' });
  await expectStored({ status: 'new', value: 900 });
  await waitForText(page, 'Not saved yet.');
  await button(page, 'Try Again').click();
  await button(page, 'Undo Won').waitFor();
  expect(await findLost()).toBe(lostAt);

  await loseAnswer(page, 'inbox.change');
  await button(page, 'Qualified').click();
  await button(page, 'Undo Qualified').waitFor();
  await page.getByText('Saved.', { exact: true }).waitFor();
});

test('leaving with a value that is no number says that it was not saved', async () => {
  const { page } = await openMessage();
  await button(page, 'Won').click();
  await fill(page, { 'Value in US Dollars': '12k' });
  await link(page, 'Settings').click();
  await waitForText(toast(page), 'A change to message #1 was not saved');
});

test('a status that was chosen offline is saved as the connection comes back, or named on leaving', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const { postern, page } = await openMessage(phone);
  await button(page, 'Qualified').waitFor();
  await goOffline(page);
  await button(page, 'Qualified').tap();
  await waitForText(page, 'Not saved yet.');
  await goOnline(page);
  await button(page, 'Undo Qualified').waitFor();

  await loseAnswer(page, 'inbox.change');
  await button(page, 'Won').tap();
  await button(page, 'Undo Won').waitFor();
  await toast(page).waitFor({ state: 'hidden', timeout: 3000 });
  const laptop = await operatorTab(postern);
  await laptop.goto('/admin/inbox/1');
  await button(laptop, 'Undo Won').click();
  await button(laptop, 'Undo Won').waitFor({ state: 'detached' });
  await lookAgain(page);
  await button(page, 'Undo Won').waitFor({ state: 'detached' });
  await waitForText(page, 'Saved.');

  await page.route('**/inbox.change*', (route) => route.abort());
  await button(page, 'Lost').tap();
  await waitForText(page, 'Not saved yet.');
  await link(page, 'Inbox').tap();
  await waitForText(toast(page), 'A change to message #1 was not confirmed');
});

test('a Pipeline that was seen before a deal was won shows it afterward', async () => {
  const { page } = await openMessage();
  await link(page, 'Clients').click();
  await link(page, 'Pipeline').click();
  await waitForText(page, '0 won');
  await page.evaluate(() => history.go(-2));
  await button(page, 'Won').click();
  await waitForText(page, /^Saved\.$/);
  await page.evaluate(() => history.go(2));
  await waitForText(page, '1 won');
});

test('undoing Not a Lead gives the lead and its task back to their people', async () => {
  const { postern, page } = await openMessage();
  await postern.run('admin invite --name Sample --email member@example.com --role member');
  await page.request.post('/api/trpc/inbox.change', { data: { id: 1, assigneeId: 1 } });
  const task = { messageId: 1, text: 'Send the NDA', dueOn: '2999-01-15', personId: 2 };
  await page.request.post('/api/trpc/task.add', { data: { ...task, idempotencyKey: 'sample-key-0000' } });
  await page.reload();
  await button(page, 'Not a Lead').click();
  await button(toast(page), 'Undo').click();
  const query = 'select kind, assignee_id, person_id from message join task on task.message_id = message.id';
  await eventually(() =>
    expect(postern.sql(query)).toEqual([{ kind: 'enquiry', assignee_id: 1, person_id: 2 }]),
  );
});
