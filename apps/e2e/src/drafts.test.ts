import { securityPage } from '@postern/content/security';
import {
  allowConsoleErrors,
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
  visit,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';
import { enquiry, report } from './testing/samples';

let postern;

beforeAll(async () => {
  postern = await Postern.serve();
});

const findStored = (title) =>
  postern.sql('select service, spam_reason from message where heading = ?', title);
const countKeys = (page) => page.evaluate(() => sessionStorage.length);

test('a send that is never answered ends in an error, and after a reload the same text is stored once', async () => {
  const page = await newTab(postern);
  const typed = { ...enquiry, 'Full Name': 'No Answer' };
  await visit(page, '/contact?sent');
  expect(await countKeys(page)).toBe(0);
  await fill(page, typed);
  await page.route('**/api/contact', (route) => route.fetch(), { times: 1 });
  await button(page, 'Send Message').click();
  expect(await field(page, 'Message').isEditable()).toBe(false);
  expect(await page.getByLabel('Service of Interest').isEnabled()).toBe(false);

  await page.getByText('The server did not answer in time.').waitFor({ timeout: 20_000 });
  expect(await page.getByText('Message Sent').count()).toBe(0);
  await visit(page, page.url());
  expect([await readFields(page, typed), await page.getByText('Message Sent').count()]).toEqual([typed, 0]);
  const [request] = await Promise.all([
    page.waitForRequest('**/api/contact'),
    button(page, 'Send Message').click(),
  ]);
  await waitForText(page, 'has reached us');
  // The spam check must see the time that the visitor spent before the reload.
  expect(request.postDataJSON().elapsedMs).toBeGreaterThan(15_000);
  expect([findStored('No Answer').length, await countKeys(page)]).toEqual([1, 0]);
});

test('a chosen service outlives Back and a reload, and yields to a new link', async () => {
  const page = await newTab(postern);
  const service = page.getByLabel('Service of Interest');
  await visit(page, '/contact?service=api-penetration-testing');
  const [chosen] = await service.selectOption({ index: 1 });
  expect(chosen).not.toBe('api-penetration-testing');
  await fill(page, { ...enquiry, 'Full Name': 'Second Thoughts' });
  await link(page, 'Blog').click();
  await service.waitFor({ state: 'detached' });
  await page.goBack();
  expect(await service.inputValue()).toBe(chosen);
  await page.reload();
  await eventually(async () => expect(await service.inputValue()).toBe(chosen));

  await visit(page, '/contact?service=api-penetration-testing&from=a-new-link');
  expect(await field(page, 'Message').inputValue()).toBe(enquiry.Message);
  await button(page, 'Send Message').click();
  await waitForText(page, 'has reached us');
  expect(findStored('Second Thoughts')).toMatchObject([{ service: 'api-penetration-testing' }]);
});

describe('a visitor who leaves during a slow send', () => {
  async function sendAndLeave(title) {
    const page = await newTab(postern);
    await visit(page, '/report');
    await fill(page, { ...report, Title: title });
    await page.getByLabel('Mark as Urgent').check();
    const release = await holdRequests(page, '**/api/reports');
    await button(page, 'Submit Report').click();
    await link(page, 'Our security page').click();
    await heading(page, securityPage.storage.title).waitFor();
    return { page, release };
  }

  test('stays on the page they are reading, and comes back to an empty form', async () => {
    const { page, release } = await sendAndLeave('Left for good');
    release();
    await waitForText(toast(page), 'Your report has reached us.');
    expect(new URL(page.url()).pathname).toBe('/security');
    await page.goBack();
    expect(Object.values(await readFields(page, report)).join('')).toBe('');
    expect(await page.getByLabel('Mark as Urgent').isChecked()).toBe(false);
  });

  test('and comes back early finds it still being sent', async () => {
    const { page, release } = await sendAndLeave('Came back early');
    await page.goBack();
    expect(await button(page, 'Submitting...').isDisabled()).toBe(true);
    expect(await page.getByLabel('Mark as Urgent').isChecked()).toBe(true);
    release();
    await page.waitForURL('/success');
    expect([findStored('Came back early').length, await countKeys(page)]).toEqual([1, 0]);
  });
});

test('a failed report says so in our words, and its draft belongs to one tab', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const page = await newTab(postern);
  await visit(page, '/report');
  await fill(page, report);
  await page.route('**/api/reports', (route) => route.abort());
  await button(page, 'Submit Report').click();
  expect(await toast(page).textContent()).toBe('ErrorFailed to submit report');

  const otherTab = await page.context().newPage();
  await visit(otherTab, '/report');
  expect(await field(otherTab, 'Title').inputValue()).toBe('');
  await fill(page, Object.fromEntries(Object.keys(report).map((name) => [name, ''])));
  expect(await countKeys(page)).toBe(0);
});
