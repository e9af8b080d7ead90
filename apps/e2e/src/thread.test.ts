import { makeKeyPair } from '@postern/contracts/age';
import { buildMail, Dovecot } from '@postern/tooling/testing/dovecot';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { findViolations } from './testing/axe';
import {
  allowConsoleErrors,
  button,
  clickAndConfirm,
  downloadText,
  eventually,
  expectInReach,
  field,
  fill,
  link,
  lookAgain,
  loseAnswer,
  operatorTab,
  pageTitle,
  phone,
  readFields,
  toast,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';

allTestsNeed('dovecot');

let imap;
let postern;

beforeAll(async () => {
  imap = await new Dovecot().start();
  postern = await Postern.serveNotified(imap.settings);
  await postern.post('/api/contact', {
    name: 'Sample Caller',
    email: 'caller@example.com',
    message: 'A sample need',
  });
});

afterAll(() => imap?.remove());

const entry = (page, text) => page.getByRole('list', { name: 'Thread' }).locator('> li', { hasText: text });
const countCopies = (address) =>
  postern.mail.received.filter(({ recipients }) => recipients.includes(address)).length;

const addEntry = (text) =>
  postern.sql(
    "insert into thread_entry (message_id, direction, date, text, is_automatic) values (1, 'in', ?, ?, 0)",
    Date.now(),
    text,
  );

async function deliver(table, ...mails) {
  const count = () => postern.sql(`select id from ${table}`).length;
  const expected = count() + mails.length;
  for (const mail of mails) imap.deliver(mail);
  await eventually(() => expect(count()).toBe(expected), 600);
}

test('on a phone, a deal of several people gets each reply to each of them once', async () => {
  allowConsoleErrors(/status of 409/, /ERR_FAILED/);
  const owner = await operatorTab(postern, phone);
  const first = { 'Message-ID': '<deal@example.com>', Cc: 'Sample Lawyer <lawyer@example.com>' };
  await deliver('message', buildMail(first, 'Please quote for our API.'));
  await owner.goto('/admin/inbox/2');
  await waitForText(owner, 'Our turn');
  await button(owner, 'Reply').click();
  await button(owner, 'Edit recipients and subject').click();
  const headers = { To: 'buyer@example.com', Cc: 'lawyer@example.com', Subject: 'Re: A sample question' };
  expect(await readFields(owner, headers)).toEqual(headers);
  await fill(owner, { Reply: 'Here is our quote.' });

  const inThread = { 'In-Reply-To': '<deal@example.com>', Subject: headers.Subject };
  const colleague = { ...inThread, From: 'Sample Partner <operator@example.com>' };
  await deliver(
    'thread_entry',
    buildMail({ ...colleague, To: headers.To }, 'A quote follows.'),
    buildMail(colleague, 'Offer no discount.'),
    buildMail(
      { ...inThread, From: 'Sample Purchaser <purchasing@example.com>', Cc: headers.To },
      'The password is hunter2.\n\nOn Monday, Sample Buyer wrote:\n> An earlier remark',
      { 'terms.pdf': Buffer.from('terms') },
    ),
  );
  await lookAgain(owner);
  await entry(owner, 'Offer no discount.').getByText('Internal note').waitFor();
  expect(await field(owner, 'To').inputValue()).toBe('purchasing@example.com');
  await fill(owner, { Cc: 'buyer@example.com, acounts@example.com' });
  await button(owner, 'Add lawyer@example.com').click();
  await owner.reload();
  await field(owner, 'To').waitFor();
  expect(await owner.locator('p', { hasText: 'First mail' }).textContent()).toBe(
    'First mailpurchasing@example.com, acounts@example.com, lawyer@example.com',
  );

  postern.mail.refused.set('acounts@example.com', 550);
  await button(owner, 'Send Reply').click();
  await owner.getByRole('alert').getByText('A quote follows.').waitFor();
  await expectInReach(owner.getByText('A colleague has just replied'));
  await loseAnswer(owner, 'replies');
  await button(owner, 'Send Anyway').click();
  await waitForText(owner, 'Your reply is in the thread above.');
  const sentText = await field(owner, 'Reply').inputValue();
  await field(owner, 'Reply').fill('A correction');
  await owner.route('**/replies', (route) => route.abort(), { times: 1 });
  await button(owner, 'Send Reply').click();
  await waitForText(toast(owner), 'That was not confirmed');
  await eventually(async () => expect(await button(owner, 'Send Reply').isEnabled()).toBe(true));
  expect(await owner.getByText('Your reply is in the thread').count()).toBe(0);
  await field(owner, 'Reply').fill(sentText);
  await button(owner, 'Send Reply').click();
  await waitForText(owner, 'Not to everyone');
  await button(owner, 'New Mail').waitFor();
  expect(await owner.getByText('No mail for <acounts@example.com>').count()).toBe(1);
  expect(await findViolations(owner)).toEqual([]);
  await button(owner, 'Correct Address').click();
  await fill(owner, { 'Right Address': 'accounts@example.com' });
  await button(owner, 'Correct and Send').click();
  await owner.getByRole('list', { name: 'Copies' }).waitFor({ state: 'detached' });
  const people = ['purchasing', 'buyer', 'lawyer', 'accounts'];
  await eventually(() =>
    expect(people.map((name) => countCopies(`${name}@example.com`))).toEqual([1, 1, 1, 1]),
  );

  const secret = entry(owner, 'hunter2');
  expect(await owner.content()).not.toContain('An earlier remark');
  await secret.getByText('Quoted text').click();
  await waitForText(secret, 'An earlier remark');
  await button(secret, 'More about this entry').click();
  await clickAndConfirm(owner, 'Delete Entry');
  await secret.waitFor({ state: 'detached' });
  await waitForText(owner, 'Their turn');

  await button(owner, 'Remove lawyer@example.com').dispatchEvent('click', { detail: 2 });
  await button(owner, 'Remove accounts@example.com').click();
  await button(owner, 'Remove accounts@example.com').waitFor({ state: 'detached' });
  expect(await button(owner, 'Remove lawyer@example.com').count()).toBe(1);
}, 120_000);

test('earlier entries stay, each once, while others arrive and go', async () => {
  const owner = await operatorTab(postern);
  const numbers = [...Array(24).keys()];
  const expectShown = (shown) =>
    eventually(async () =>
      expect(await owner.getByText(/^Line \d+$/).allTextContents()).toEqual(
        shown.map((number) => `Line ${number}`),
      ),
    );
  numbers
    .slice(0, 22)
    .map((number) => `Line ${number}`)
    .forEach(addEntry);
  await owner.goto('/admin/inbox/1');
  await button(owner, 'Show Earlier (12)').click();
  await expectShown(numbers.slice(2, 22));
  numbers
    .slice(22)
    .map((number) => `Line ${number}`)
    .forEach(addEntry);
  await button(entry(owner, 'Line 5'), 'More about this entry').click();
  await button(owner, 'Delete Entry').click();
  const confirm = button(owner.getByRole('dialog'), 'Delete Entry');
  // The second half of a double tap answers nothing.
  await confirm.dispatchEvent('click', { detail: 2 });
  expect(await confirm.isVisible()).toBe(true);
  await confirm.click();
  const kept = numbers.filter((number) => number !== 5);
  await expectShown(kept.slice(2));
  await button(owner, 'Show Earlier (2)').click();
  await expectShown(kept);
});

test('on a phone, a long thread opens at its latest mail, and Reply, Send and the status need no scrolling', async () => {
  const owner = await operatorTab(postern, phone);
  async function expectInView(target) {
    const { y, height } = await target.boundingBox();
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y + height).toBeLessThanOrEqual(owner.viewportSize().height);
  }
  for (let number = 1; number <= 12; number++) addEntry(`Remark ${number}`);
  await owner.goto('/admin/inbox/1');
  await entry(owner, 'Remark 12').waitFor();
  await eventually(() => expectInView(entry(owner, 'Remark 12')));
  await owner.evaluate(() => scrollTo(0, 0));
  await expectInView(button(owner, 'Reply'));
  await button(owner, 'Reply').tap();
  await expectInView(button(owner, 'Send Reply'));
  await field(owner, 'Reply').fill('A line.\n'.repeat(12));
  expect((await field(owner, 'Reply').boundingBox()).height).toBeGreaterThan(200);
  await eventually(() => expectInView(button(owner, 'Send Reply')));
  await field(owner, 'Reply').clear();
  // A keyboard leaves this much of the screen.
  await owner.setViewportSize({ width: 360, height: 320 });
  await owner.keyboard.type('A sample answer');
  await eventually(() => expectInView(button(owner, 'Send Reply')));
  await expectInView(field(owner, 'Reply'));
  await button(owner, 'Send Reply').tap();
  await entry(owner, 'A sample answer').getByText('Sent').waitFor();
  await button(owner, 'Status: Replied').tap();
  await expectInView(button(owner, 'Won'));
});

test('a mail in Other joins a thread, becomes an inquiry and goes back, and its sender is forgotten', async () => {
  const owner = await operatorTab(postern);
  const notice = { From: 'Sample Portal <portal@example.com>', 'Auto-Submitted': 'auto-generated' };
  await deliver('message', buildMail({ ...notice, Subject: 'A new tender' }, 'A tender is open.'));
  await owner.goto('/admin/inbox');
  await link(owner, 'Other 1 unread').click();
  await waitForText(owner, 'A machine sent it.');
  await owner.getByText('A machine sent it.').click();
  await button(owner, 'Add to a Thread').waitFor();
  await button(owner, 'Add to a Thread').click();
  const url = owner.url();
  await owner.getByText('#1 Sample Caller').click();
  await pageTitle(owner, 'Sample Caller').waitFor();
  await entry(owner, 'A tender is open.').waitFor();
  await button(toast(owner), 'Undo').click();
  await entry(owner, 'A tender is open.').waitFor({ state: 'detached' });

  await owner.goto(url);
  await button(owner, 'Make an Inquiry').click();
  await owner.getByLabel('Remember the sender').check();
  await button(owner, 'Not a Lead').click();
  await owner.waitForURL('/admin/inbox');
  await link(owner, 'Settings').click();
  await link(owner, 'Mail').click();
  await button(owner, 'Forget portal@example.com').waitFor();
  await button(owner, 'Forget portal@example.com').click();
  await owner.getByText('Not Leads').waitFor({ state: 'detached' });
  expect(await postern.messages()).not.toContainEqual(expect.objectContaining({ name: 'Sample Portal' }));
}, 120_000);

test('the inbox warns of a mail that could not be read, until it is deleted', async () => {
  const owner = await operatorTab(postern);
  await deliver('message', buildMail({ 'List-Id': '<news.example.org>' }, 'A damaged mail'));
  postern.sql("update message set reason = 'unreadable' where id = (select max(id) from message)");
  await owner.goto('/admin/inbox');
  await link(owner, 'See which').click();
  await waitForText(owner, 'Open it in your mail program');
  await clickAndConfirm(owner, 'Delete');
  await owner.waitForURL('/admin/inbox');
  await owner.getByText('One mail could not be read').waitFor({ state: 'detached' });
});

test('a mail that joins a sealed report by its address is decrypted, and is not answered on the private page', async () => {
  const { identity, recipient } = await makeKeyPair();
  await postern.run(`reports seal ${recipient}`);
  const report = {
    title: 'A flaw',
    description: 'A sample flaw, described at length.',
    location: 'example.com',
  };
  await postern.post('/api/reports', { ...report, contactEmail: 'finder@example.com' });
  const text = 'More proof.\n\nOn Monday, Sample Finder wrote:\n> An earlier remark';
  const headers = { From: 'finder@example.com', Subject: 'A secret subject' };
  await deliver('thread_entry', buildMail(headers, text, { 'proof.txt': Buffer.from('The proof') }));
  const owner = await operatorTab(postern);
  await owner.goto('/admin/inbox?show=report');
  await owner.getByText('A flaw').click();
  await owner.getByLabel('Private Key').fill(identity);
  await button(owner, 'Unlock').click();
  const mail = entry(owner, 'More proof.');
  await mail.getByText('Quoted text').click();
  for (const words of [
    'A secret subject',
    'An earlier remark',
    'Not on the private page',
    'anyone can forge',
    'Split Off',
  ])
    await waitForText(mail, words);
  expect(await downloadText(owner, link(mail, 'proof.txt'))).toBe('The proof');
  expect(await link(owner, 'Reply').getAttribute('href')).toMatch(/^mailto:finder@example\.com\?/);
  await button(owner, 'Lock').click();
  await waitForText(owner, 'This flaw report is sealed');
  expect(await owner.content()).not.toMatch(/secret subject|earlier remark|More proof/);
}, 120_000);
