import { findViolations } from './testing/axe';
import {
  addAuthenticator,
  allowConsoleErrors,
  button,
  clickAndConfirm,
  endSessionAt,
  eventually,
  field,
  fill,
  goOffline,
  goOnline,
  holdRequests,
  link,
  logOut,
  loseAnswer,
  operatorTab,
  pageTitle,
  phone,
  readFields,
  toast,
  typeNote,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';

const buyer = { name: 'Sample Buyer', email: 'buyer@example.com', message: 'Please test our API in March.' };
const lead = { Name: 'Sample Caller', Phone: '555-0100', 'What They Need': 'A quote' };

async function openMessage(device = {}) {
  const postern = await Postern.serve();
  await postern.post('/api/contact', buyer);
  const page = await operatorTab(postern, device);
  await page.goto('/admin/inbox/1');
  const expectStored = (fields) =>
    eventually(async () => expect((await postern.messages()).at(-1)).toMatchObject(fields));
  await expectStored({ isRead: true });
  return { postern, page, expectStored };
}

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

test('on a phone, tasks and a deal’s fields outlive a reload, a lost answer and a colleague’s change', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const { page, expectStored } = await openMessage(phone);
  await button(page, 'Add a Task').click();
  await fill(page, { Task: 'Send the NDA', 'Due On': '2999-01-15' });
  await loseAnswer(page, 'task.add');
  await button(page, 'Add Task').click();
  await toast(page).waitFor();
  await page.reload();
  await button(page, 'Add Task').click();
  await button(page, 'Add a Task').waitFor();
  await button(page, 'Change Send the NDA').click();
  await fill(page, { 'Due On': '2999-02-15' });
  await page.request.post('/api/trpc/task.change', { data: { id: 1, text: 'Send the quote' } });
  await button(page, 'Save').click();
  await page.getByRole('checkbox', { name: 'Send the quote' }).click();
  await waitForText(page, 'Task done: Send the quote');
  await page.reload();
  await button(page, 'Show Done (1)').click();
  await page.getByRole('checkbox', { checked: true }).click();
  await expectStored({ followUpOn: '2999-02-15', tasks: [{ text: 'Send the quote', doneAt: null }] });
  await button(page, 'Change Send the quote').click();
  await clickAndConfirm(page, 'Remove');
  await waitForText(page, 'A task was removed');

  await button(page, 'Edit Deal').click();
  await button(page, 'Correct Source or Dates').click();
  await page.getByLabel('Source').selectOption('Referral');
  await fill(page, { Title: 'API test', NDA: '2999-01-20', Arrived: '2020-03-04' });
  await page.request.post('/api/trpc/inbox.editDeal', { data: { id: 1, referrer: 'Sample Friend' } });
  await page.reload();
  await field(page, 'Arrived').waitFor();
  expect(await findViolations(page)).toEqual([]);
  await button(page, 'Save').click();
  await pageTitle(page, 'Sample Buyer: API test').waitFor();
  await waitForText(page, 'Mar 4, 2020');
  await expectStored({ source: 'Referral', referrer: 'Sample Friend', ndaOn: '2999-01-20', callOn: null });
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

test('words that are typed while a note is being added stay, and a lost answer adds it once', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const { postern, page } = await openMessage();
  const note = field(page, 'Private Note');
  await typeNote(page, 'Called once.');
  await loseAnswer(page, 'inbox.addNote');
  await button(page, 'Add Note').click();
  await waitForText(toast(page), 'That was not confirmed');

  const release = await holdRequests(page, '**/inbox.addNote*');
  await button(page, 'Add Note').click();
  await note.fill('Called once. Try again on Monday');
  release();
  await eventually(async () => expect(await note.inputValue()).toBe('Try again on Monday'));
  expect(postern.sql('select text from message_entry')).toEqual([{ text: 'Called once.' }]);
});

test('Add Lead, a lost answer, a reload and Add Lead again make one lead', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const postern = await Postern.serve();
  const page = await operatorTab(postern);
  await page.goto('/admin/inbox/new');
  await fill(page, lead);
  await loseAnswer(page, 'inbox.addPhoneLead');
  await button(page, 'Add Lead').click();
  await toast(page).waitFor();
  await page.reload();
  await button(page, 'Add Lead').click();
  await page.waitForURL('/admin/inbox/1');
  expect(await postern.messages()).toHaveLength(1);
  await page.goto('/admin/inbox/new');
  expect(await field(page, 'Name').inputValue()).toBe('');
});

test('a second try that succeeds takes the first one’s error away', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const page = await operatorTab(await Postern.serve());
  await page.goto('/admin/inbox/new');
  await fill(page, lead);
  await loseAnswer(page, 'inbox.addPhoneLead');
  await button(page, 'Add Lead').click();
  // A toast under the pointer does not time out.
  await toast(page).hover();
  await button(page, 'Add Lead').press('Enter');
  await page.waitForURL('/admin/inbox/1');
  await toast(page).waitFor({ state: 'hidden' });
});

test('an ended session is named, and what was typed is back after signing in, until Log Out', async () => {
  allowConsoleErrors(/status of 401/);
  const { postern, page, expectStored } = await openMessage();
  await addAuthenticator(page);
  await link(page, 'Settings').click();
  await button(page, 'Add a Passkey').click();
  await waitForText(page, 'Added a passkey');
  await page.goto('/admin/inbox/new');
  await fill(page, lead);
  await page.goto('/admin/inbox/1');
  await button(page, 'Won').click();
  await waitForText(page, /^Saved\.$/);
  await typeNote(page, 'Call on Monday');

  await endSessionAt(postern, page, 'inbox.change');
  await fill(page, { 'Value in US Dollars': '700' });
  await waitForText(page, 'Your session has ended.');
  await page.reload();
  await waitForText(page, 'Your session has ended.');
  await page.getByRole('button', { name: /passkey/ }).click();
  expect(await field(page, 'Private Note').inputValue()).toBe('Call on Monday');
  await expectStored({ value: 700 });
  expect(await toast(page).count()).toBe(0);
  await page.goto('/admin/inbox/new');
  expect(await readFields(page, lead)).toEqual(lead);

  await logOut(page);
  await page.getByRole('button', { name: /passkey/ }).waitFor();
  expect(await page.getByText('Your session has ended.').count()).toBe(0);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  expect(await postern.messages()).toHaveLength(1);
});

test('a status that was chosen offline is saved as the connection comes back, or named on leaving', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const postern = await Postern.serve();
  await postern.post('/api/contact', buyer);
  const page = await operatorTab(postern, phone);
  await page.goto('/admin/inbox/1');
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
  await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await button(page, 'Undo Won').waitFor({ state: 'detached' });
  await waitForText(page, 'Saved.');

  await page.route('**/inbox.change*', (route) => route.abort());
  await button(page, 'Lost').tap();
  await waitForText(page, 'Not saved yet.');
  await link(page, 'Inbox').tap();
  await waitForText(toast(page), 'A change to message #1 was not confirmed');
});

test('a participant who is being typed outlives a reload', async () => {
  const postern = await Postern.serve();
  await postern.post('/api/contact', buyer);
  const page = await operatorTab(postern, phone);
  await page.goto('/admin/inbox/1');
  await button(page, 'Add a Participant').tap();
  await fill(page, { 'Their Email': 'lawyer@example.com', 'Their Name': 'Sample Lawyer' });
  await page.reload();
  await field(page, 'Their Email').waitFor();
  expect(await page.locator('input:focus').count()).toBe(0);
  await page.getByRole('form', { name: 'New participant' }).getByRole('button', { name: 'Add' }).tap();
  await waitForText(page.getByRole('list', { name: 'Participants' }), 'Sample Lawyer');
  await page.reload();
  await button(page, 'Add a Participant').waitFor();
});

test('a tick whose answer is lost is repeated, and asks for no second tap', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const postern = await Postern.serve();
  await postern.post('/api/contact', buyer);
  const page = await operatorTab(postern, phone);
  await page.goto('/admin/inbox/1');
  await button(page, 'Add a Task').tap();
  await button(page, 'Add Task').tap();
  await loseAnswer(page, 'task.change');
  await Promise.all([page.waitForResponse(/task\.change/), page.getByRole('checkbox').tap()]);
  await page.getByRole('checkbox', { checked: true }).waitFor();
  expect(await toast(page).count()).toBe(0);
});
