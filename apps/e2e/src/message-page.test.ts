import { findViolations } from './testing/axe';
import {
  addPasskey,
  allowConsoleErrors,
  button,
  clickAndConfirm,
  endSessionAt,
  eventually,
  field,
  fill,
  holdRequests,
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
import { openMessage } from './testing/message-page';
import { Postern } from './testing/postern';

const lead = { Name: 'Sample Caller', Phone: '555-0100', 'What They Need': 'A quote' };

test('on a phone, tasks and a deal’s fields outlive a reload, a lost answer and a colleague’s change', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const { page, expectStored } = await openMessage(phone);
  await button(page, 'Add a Task').click();
  await fill(page, { Task: 'Send the NDA', 'Due On': '2999-01-15' });
  await loseAnswer(page, 'task.add', { times: 2 });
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

test('words that are typed while a note is being added stay, and a lost answer adds it once', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const { postern, page } = await openMessage();
  const note = field(page, 'Private Note');
  await typeNote(page, 'Called once.');
  await loseAnswer(page, 'inbox.addNote', { times: 2 });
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
  await loseAnswer(page, 'inbox.addPhoneLead', { times: 2 });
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
  await loseAnswer(page, 'inbox.addPhoneLead', { times: 2 });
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
  await addPasskey(page);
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

test('a participant who is being typed outlives a reload', async () => {
  const { page } = await openMessage(phone);
  await button(page, 'Add a Participant').tap();
  await fill(page, { 'Their Email': 'lawyer@example.com', 'Their Name': 'Sample Lawyer' });
  await page.reload();
  await field(page, 'Their Email').waitFor();
  expect(await page.locator('input:focus').count()).toBe(0);
  await page.getByRole('form', { name: 'New participant' }).getByRole('button', { name: 'Add' }).tap();
  await waitForText(page.getByRole('list', { name: 'Participants' }), 'Sample Lawyer');
  await button(page, 'Add a Participant').waitFor();
  await page.reload();
  await button(page, 'Add a Participant').waitFor();
});

test('a lead, a note, a task or a tick whose answer is lost is repeated, and asks for no second tap', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const postern = await Postern.serve();
  const page = await operatorTab(postern, phone);
  async function tapAndLoseAnswer(control, procedure) {
    await loseAnswer(page, procedure);
    await Promise.all([page.waitForResponse(`**/${procedure}*`), control.tap()]);
    expect(await toast(page).count()).toBe(0);
  }
  await page.goto('/admin/inbox/new');
  await fill(page, lead);
  await tapAndLoseAnswer(button(page, 'Add Lead'), 'inbox.addPhoneLead');
  await typeNote(page, 'Called once.');
  await tapAndLoseAnswer(button(page, 'Add Note'), 'inbox.addNote');
  await field(page, 'Private Note').waitFor({ state: 'detached' });
  await button(page, 'Add a Task').tap();
  await tapAndLoseAnswer(button(page, 'Add Task'), 'task.add');
  await tapAndLoseAnswer(page.getByRole('checkbox'), 'task.change');
  await page.getByRole('checkbox', { checked: true }).waitFor();
  expect(await postern.messages()).toMatchObject([{ tasks: [{ doneAt: expect.any(String) }] }]);
  expect(postern.sql('select text from message_entry where is_note')).toEqual([{ text: 'Called once.' }]);
});
