import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildMail, Dovecot } from '@postern/tooling/testing/dovecot';
import { needs } from '@postern/tooling/testing/needs';
import { findProgram } from '@postern/tooling/testing/programs';
import { findViolations } from './testing/axe';
import {
  allowConsoleErrors,
  button,
  clickAndConfirm,
  eventually,
  field,
  fill,
  holdAnswer,
  link,
  loseAnswer,
  newTab,
  operatorTab,
  pageTitle,
  toast,
  visit,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';
import { enquiry } from './testing/samples';

let imap;
const toFile = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer });
const fileInput = (page) => page.getByLabel('Files', { exact: true }).and(page.locator('input'));
let postern;

function writeLargeFile() {
  const file = join(postern.folder, 'large.zip');
  writeFileSync(file, Buffer.alloc(30 * 2 ** 20));
  return file;
}

beforeAll(async () => {
  imap = findProgram('dovecot') && (await new Dovecot().start());
  postern = await Postern.serveNotified(imap?.settings);
});

afterAll(() => imap?.remove());

needs('dovecot').test(
  'a form with a PDF, a reply, the buyer’s answer with a file, a proposal, won',
  async () => {
    allowConsoleErrors(/ERR_FAILED/);
    const [rfp, quote, order] = [300_000, 2000, 1000].map((size) => randomBytes(size));
    const buyer = await newTab(postern);
    await visit(buyer, '/contact?service=api-penetration-testing');
    await fill(buyer, enquiry);
    await fileInput(buyer).setInputFiles(writeLargeFile());
    await waitForText(buyer, 'large.zip is too large');
    await fileInput(buyer).setInputFiles(toFile('rfp.pdf', rfp));
    await button(buyer, 'Remove large.zip').click();
    await button(buyer, 'Send Message').click();
    await waitForText(toast(buyer), 'Message Sent');
    expect(await buyer.getByText('rfp.pdf').count()).toBe(0);

    const owner = await operatorTab(postern);
    await owner.goto('/admin/inbox/mail');
    await fill(owner, { Signature: 'Sample Owner' });
    await button(owner, 'Save Signature').click();
    await waitForText(toast(owner), 'Signature saved');
    await fill(owner, { Title: 'Quote', Text: 'Hello {firstName}, here is our quote for {service}.' });
    await button(owner, 'Save Reply').click();
    await button(owner, 'Edit').waitFor();
    expect(await field(owner, 'Signature').inputValue()).toBe('Sample Owner');
    await fill(owner, { Signature: 'Unsaved' });
    await owner.reload();
    expect(await field(owner, 'Signature').inputValue()).toBe('Unsaved');

    const deliverTitles = await holdAnswer(owner, 'copy.services', () => owner.goto('/admin/inbox/1'));
    await button(owner, 'Reply').click();
    await field(owner, 'Reply').fill('Thank you.');
    expect(await owner.getByLabel('Saved Reply').isDisabled()).toBe(true);
    await deliverTitles();
    await owner.getByLabel('Saved Reply').selectOption('Quote');
    await owner.reload();
    const text = await field(owner, 'Reply').inputValue();
    expect(text).toMatch(/^Thank you\.\n\nHello Sample, here is our quote for API/);
    await fileInput(owner).setInputFiles(toFile('quote.pdf', quote));
    await loseAnswer(owner, 'replies');
    await button(owner, 'Send Reply').click();
    await waitForText(owner, 'Your reply is in the thread above.');
    await button(owner, 'Send Reply').click();
    await owner.getByRole('button', { name: 'Replied', pressed: true }).waitFor();
    await owner.getByText('Sent', { exact: true }).waitFor();

    const [mail, ...repeats] = postern.mail.received.filter(
      ({ recipients }) => recipients[0] !== 'operator@example.com',
    );
    expect([mail.attachments[0].content.equals(quote), repeats]).toEqual([true, []]);
    const answer = `Agreed. <b>The order</b> is attached.\n\nOn Tuesday, the firm wrote:\n> ${text}`;
    imap.deliver(buildMail({ 'In-Reply-To': mail.messageId }, answer, { 'order.pdf': order }));
    await eventually(() => expect(postern.sql('select id from thread_entry')).toHaveLength(2), 600);
    await owner.reload();
    await waitForText(owner, 'Agreed. <b>The order</b>');
    expect(await owner.getByText('On Tuesday').isVisible()).toBe(false);
    const [download] = await Promise.all([owner.waitForEvent('download'), link(owner, 'order.pdf').click()]);
    expect([download.suggestedFilename(), readFileSync(await download.path())]).toEqual(['order.pdf', order]);

    await button(owner, 'Proposal').click();
    await field(owner, 'Value in US Dollars').fill('12,500');
    await button(owner, 'Won').click();
    await waitForText(owner, 'Won $12,500');
    expect(await findViolations(owner)).toEqual([]);
    await owner.goto('/admin/analytics?range=7d&tab=Pipeline');
    await waitForText(owner, '1 signed in this range');

    await postern.run('inbox export --files exported');
    expect(readFileSync(join(postern.folder, 'exported/1/1-rfp.pdf')).equals(rfp)).toBe(true);
  },
  120_000,
);

test('without JavaScript, a refused file is named and the text stays, and the next try is stored', async () => {
  allowConsoleErrors(/status of 413/);
  const page = await newTab(postern, { javaScriptEnabled: false });
  await page.goto('/contact');
  await fill(page, { ...enquiry, Message: 'A second sample message' });
  await fileInput(page).setInputFiles(writeLargeFile());
  await button(page, 'Send Message').click();
  await waitForText(page, 'large.zip is too large');
  await fileInput(page).setInputFiles(toFile('small.txt', Buffer.from('a')));
  await button(page, 'Send Message').click();
  await waitForText(page, 'Message Sent');
  expect((await postern.messages())[0]).toMatchObject({
    message: 'A second sample message',
    files: [{ name: 'small.txt' }],
  });
});

test('a lead is entered, edited, merged through a lost answer, and split off again', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const owner = await operatorTab(postern);
  await owner.goto('/admin/inbox/new');
  await owner.getByLabel('Came By').selectOption('Referral');
  await fill(owner, {
    'Referred By': 'Sample Friend',
    Name: 'Sample Referral',
    Phone: '555 0100',
    'What They Need': 'A sample need',
  });
  await owner.reload();
  expect(await owner.getByLabel('Came By').inputValue()).toBe('Referral');
  await button(owner, 'Add Lead').click();
  await waitForText(owner, 'Sample Friend');
  await button(owner, 'Edit Details').click();
  await fill(owner, { Email: 'buyer@example.com' });
  await button(owner, 'Save').click();
  await button(owner, 'Merge').click();
  await owner.getByRole('list', { name: 'Threads' }).getByRole('button').first().click();
  await waitForText(owner, 'joins the thread of');
  await loseAnswer(owner, 'inbox.merge');
  await Promise.all([
    owner.waitForResponse(/inbox\.merge\?/),
    button(owner.getByRole('dialog'), 'Merge').click(),
  ]);
  await waitForText(owner, /^Merged/);
  await owner.getByRole('list', { name: 'Thread' }).getByText('A sample need').waitFor();
  const merged = owner.getByRole('listitem').filter({ hasText: 'A sample need' });
  await button(merged, 'More about this entry').click();
  await clickAndConfirm(owner, 'Split Off');
  await button(toast(owner), 'Open').click();
  await pageTitle(owner, 'Sample Referral').waitFor();
  await link(owner, '555 0100').waitFor();
});
