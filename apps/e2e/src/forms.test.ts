import { securityPage } from '@postern/content/security';
import {
  button,
  eventually,
  field,
  fill,
  heading,
  holdRequests,
  link,
  newTab,
  readFields,
  toast,
  waitForText,
  allowConsoleErrors,
  visit,
} from './testing/chromium';
import { Postern } from './testing/postern';
import { enquiry, report } from './testing/samples';

let postern;

beforeAll(async () => {
  postern = await Postern.serve();
});

const countStored = (heading) => postern.sql('select id from message where heading = ?', heading).length;

test('the contact form checks each change, is disabled until valid and while sending, and then resets', async () => {
  const page = await newTab(postern);
  await visit(page, '/contact');
  const send = button(page, 'Send Message');
  await eventually(async () => expect(await send.isDisabled()).toBe(true));

  await fill(page, { 'Full Name': '     ', 'Work Email': 'buyer@', Message: 'Hello' });
  for (const text of [
    'Name must be at least 2 characters',
    'Please enter a valid email',
    'Message must be at least 10 characters',
  ]) {
    await waitForText(page, text);
  }
  await fill(page, enquiry);
  const release = await holdRequests(page, '**/api/contact');
  await send.click();
  expect(await button(page, 'Sending...').isDisabled()).toBe(true);
  release();

  expect(await toast(page).textContent()).toMatch(/^Message Sent.+/);
  expect(Object.values(await readFields(page, enquiry))).toEqual(['', '', '']);
  expect([await send.isDisabled(), await page.locator('[aria-invalid=true]').count()]).toEqual([true, 0]);
  expect(await page.locator(':focus').textContent()).toContain('has reached us');
  await fill(page, { ...enquiry, Company: 'x'.repeat(201) });
  await waitForText(page, 'Still needed: a shorter company name');
});

test('text typed before hydration stays, and autofill counts as input', async () => {
  const page = await newTab(postern);
  const release = await holdRequests(page, '**/assets/*.js');
  await page.goto('/contact', { waitUntil: 'commit' });
  await fill(page, { Message: enquiry.Message });
  const send = button(page, 'Send Message');
  expect(await send.isDisabled()).toBe(false);
  release();
  await eventually(async () => expect(await send.isDisabled()).toBe(true));

  for (const name of ['Full Name', 'Work Email']) {
    await field(page, name).evaluate((input, value) => {
      input.value = value;
      input.dispatchEvent(new Event('change', { bubbles: true }));
    }, enquiry[name]);
  }
  await eventually(async () => expect(await send.isDisabled()).toBe(false));
  expect(await readFields(page, enquiry)).toEqual(enquiry);
});

test('when the answer is lost, the text stays, and sending it again stores one message', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const page = await newTab(postern);
  const typed = { ...enquiry, 'Full Name': 'Lost Answer' };
  await visit(page, '/contact');
  await fill(page, typed);
  await page.route('**/api/contact', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Send Message').click();

  expect(await toast(page).textContent()).toBe('ErrorFailed to send message. Please try again.');
  expect(await readFields(page, typed)).toEqual(typed);
  expect(await page.locator('form a[href="mailto:contact@example.com"]').count()).toBe(1);
  await button(page, 'Send Message').click();
  await waitForText(page, 'Message Sent');
  expect(countStored('Lost Answer')).toBe(1);
});

test('a form keeps its text through a visit to another page, until it is sent', async () => {
  const page = await newTab(postern);
  await visit(page, '/report');
  await fill(page, report);
  await link(page, 'Our security page').click();
  await heading(page, securityPage.storage.title).waitFor();
  await page.goBack();
  expect(await readFields(page, report)).toEqual(report);
  await button(page, 'Submit Report').click();
  await heading(page, 'Report Submitted Successfully').waitFor();
  await page.goBack();
  expect(Object.values(await readFields(page, report)).join('')).toBe('');
});

test('an answer of success false is a failure, and one with no message gets the standard words', async () => {
  const page = await newTab(postern);
  await visit(page, '/contact');
  await fill(page, enquiry);
  for (const [success, text] of [
    [false, 'Failed to send message. Please try again.'],
    [true, "We'll get back to you as soon as possible."],
  ]) {
    await page.route('**/api/contact', (route) => route.fulfill({ json: { success } }), { times: 1 });
    await button(page, 'Send Message').click();
    await waitForText(toast(page), text);
  }
});

test('the report form names what is missing, shows the server’s reason, and keeps the text', async () => {
  allowConsoleErrors(/status of (429|502)/);
  const page = await newTab(postern);
  await visit(page, '/report');
  await button(page, 'Submit Report').click();
  for (const text of [
    'Title must be at least 5 characters',
    'Description must be at least 20 characters',
    'Please enter a valid email',
  ]) {
    await waitForText(page, text);
  }
  expect(await page.evaluate(() => document.activeElement.name)).toBe('title');

  await fill(page, report);
  for (const [answer, text] of [
    [{ status: 429, json: { message: 'Slow down' } }, 'Slow down'],
    [{ status: 502, body: '<html><h1>Bad gateway</h1></html>' }, /^Failed to submit report$/],
  ]) {
    await page.route('**/api/reports', (route) => route.fulfill(answer), { times: 1 });
    await button(page, 'Submit Report').click();
    await waitForText(toast(page), text);
    expect(await readFields(page, report)).toEqual(report);
  }
  const release = await holdRequests(page, '**/api/reports');
  await button(page, 'Submit Report').click();
  expect(await button(page, 'Submitting...').isDisabled()).toBe(true);
  release();
  await page.waitForURL('/success');
  await waitForText(page.locator('[aria-current=step]'), 'Confirmation');
  await page.getByRole('button', { name: 'Copy Link' }).waitFor();
  expect(await page.locator('main a[href="/report"]').count()).toBe(0);

  const stranger = await newTab(postern);
  await visit(stranger, '/success');
  await stranger.locator('main a[href="/report"]').click();
  await button(stranger, 'Submit Report').waitFor();
});

test('without JavaScript, both forms show errors with the text kept, and a reload stores nothing twice', async () => {
  allowConsoleErrors(/status of 400/);
  const page = await newTab(postern, { javaScriptEnabled: false });
  for (const { path, fields, email, submit, confirmation } of [
    {
      path: '/contact?service=api-penetration-testing',
      fields: enquiry,
      email: 'Work Email',
      submit: 'Send Message',
      confirmation: 'Message Sent',
    },
    {
      path: '/report',
      fields: report,
      email: 'Contact Email',
      submit: 'Submit Report',
      confirmation: 'Report Submitted Successfully',
    },
  ]) {
    await page.goto(path);
    await fill(page, { ...fields, [email]: '"><b>' });
    if (fields === report) await page.getByLabel('Mark as Urgent').check();
    await button(page, submit).click();
    await waitForText(page, 'Please enter a valid email');
    await page.locator('[type=email]:focus').waitFor();
    expect(await readFields(page, fields)).toEqual({ ...fields, [email]: '"><b>' });

    await fill(page, { [email]: 'plain@example.com' });
    await button(page, submit).click();
    await waitForText(page, confirmation);
    await page.reload();
  }
  expect(
    (await postern.messages()).filter((message) => JSON.stringify(message).includes('plain@')),
  ).toMatchObject([
    { kind: 'report', isUrgent: true },
    { kind: 'enquiry', message: enquiry.Message, service: 'api-penetration-testing' },
  ]);
});

test('without JavaScript, a report too large to read names the limit in characters, and Back has its text', async () => {
  allowConsoleErrors(/status of 413/);
  const page = await newTab(postern, { javaScriptEnabled: false });
  const description = '<>'.repeat(150_000);
  await page.goto('/report');
  await fill(page, { ...report, Description: description });
  await button(page, 'Submit Report').click();
  await waitForText(page, 'Description must be at most 20,000 characters.');
  await waitForText(page, 'Go back to your text and change it');
  await page.goBack({ waitUntil: 'commit' });
  await eventually(async () => expect((await field(page, 'Description').inputValue()).length).toBe(300_000));
});

test('the forms work at 127.0.0.1 while the public URL says localhost', async () => {
  const page = await newTab({ url: postern.url.replace('localhost', '127.0.0.1') });
  await visit(page, '/report');
  await fill(page, report);
  await button(page, 'Submit Report').click();
  await heading(page, 'Report Submitted Successfully').waitFor();
});
