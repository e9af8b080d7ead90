import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeSiteFiles } from '@postern/tooling/testing/sample-site';
import { findViolations } from './testing/axe';
import {
  allowConsoleErrors,
  button,
  expectInReach,
  field,
  fill,
  link,
  loseAnswer,
  menuButton,
  newTab,
  operatorTab,
  phone,
  visit,
  visitCounted,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';

const servicePath = '/services/api-penetration-testing';
const scopePath = `${servicePath}/scope`;
const buyer = { 'Full Name': 'Sample Buyer', 'Work Email': 'buyer@example.com' };
const range = '9–11 days, $18,000–$22,000';

const files = {
  'services/api-penetration-testing.yaml': `priceFrom: 8000
duration: 1 to 2 weeks
scoping:
  isOn: true
  baseDays: 3
  questions:
    - { text: How many endpoints?, topic: Endpoints, kind: number, daysEach: 0.1, usualFrom: 10, usualTo: 100 }
    - { text: How many roles?, topic: Roles, kind: choice, options: [{ label: One }, { label: A few, days: 1.5 }] }
    - { text: By when?, topic: Date, kind: text }
`,
  'scope-page.yaml': 'dayRate: $2,000',
  'contact.yaml': 'heardOf: { isOn: true, answers: [Our auditor] }',
  'proof.yaml': `nextOpening: 2999-01-04
quotes: [{ name: Sample Client, text: A sample quote., url: 'https://example.com/quote' }]
credentials: [{ name: Sample insurance }]
`,
};

async function serve(more = {}, start = () => Postern.serve()) {
  const postern = await start();
  writeSiteFiles(join(postern.folder, 'site'), { ...files, ...more });
  expect(await postern.run('site import site')).toMatchObject({ code: 0 });
  return postern;
}

async function answer(page) {
  await field(page, 'How many endpoints?').fill('40');
  await page.getByRole('radio', { name: 'A few' }).check();
}

const sheet = (page) => page.getByRole('region', { name: /estimate/i });
const expectRange = (page, dollars) => sheet(page).getByText(dollars, { exact: true }).waitFor();

test('on a phone, a buyer goes from a service to a sent scope, through a reload and a lost answer', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const postern = await serve();
  const page = await newTab(postern, phone);
  await visitCounted(page, `${servicePath}?utm_source=sample`);
  expect(await page.getByRole('main').innerText()).toMatch(
    /\$8,000[^]*1 to 2 weeks[^]*Jan 4, 2999[^]*A sample quote/,
  );
  const data = JSON.parse(await page.locator('script[type="application/ld+json"]').textContent());
  expect(data['@graph'][1].offers).toMatchObject({
    priceSpecification: { minPrice: 8000, priceCurrency: 'USD' },
    availabilityStarts: '2999-01-04',
    additionalProperty: { value: '1 to 2 weeks' },
  });
  expect(await findViolations(page)).toEqual([]);
  await link(page, 'Scope This Test').click();
  await expectRange(page, '$8,000–$36,000');
  await answer(page);
  await expectRange(page, '$18,000–$22,000');
  await fill(page, buyer);
  await page.getByLabel('How Did You Hear of Us?').selectOption('Our auditor');
  await visit(page, scopePath);
  await expectRange(page, '$18,000–$22,000');
  expect(await findViolations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await loseAnswer(page, 'api/scope');
  await button(page, 'Send Scope').click();
  await waitForText(page, 'Your text is still here');
  await button(page, 'Send Scope').dblclick();
  await waitForText(page, 'Scope Sent');
  await expectRange(page, '$18,000–$22,000');
  expect(await postern.messages()).toMatchObject([
    { estimate: range, heardOf: 'Our auditor', source: 'sample' },
  ]);
  await visit(page, scopePath);
  await expectRange(page, '$8,000–$36,000');
});

test('without JavaScript, a buyer sees the range before giving an address, and again after sending', async () => {
  allowConsoleErrors(/status of 400/);
  const postern = await serve();
  const page = await newTab(postern, { ...phone, javaScriptEnabled: false });
  await page.goto(servicePath);
  await link(page, 'Scope This Test').click();
  await answer(page);
  await button(page, 'Show the Estimate').click();
  await expectRange(page, '$18,000–$22,000');
  expect(await page.getByRole('alert').count()).toBe(0);
  await button(page, 'Send Scope').click();
  await waitForText(page, 'Please enter a valid email');
  await fill(page, buyer);
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'rfp.txt', mimeType: 'text/plain', buffer: Buffer.from('RFP') });
  await button(page, 'Send Scope').click();
  await waitForText(page, 'Scope Sent');
  await page.reload();
  await expectRange(page, '$18,000–$22,000');
  expect(await postern.messages()).toMatchObject([{ estimate: range, files: [{ name: 'rfp.txt' }] }]);
});

test('if the owner changes the rate meanwhile, the buyer sees the new range before it is stored', async () => {
  allowConsoleErrors(/status of 409/);
  const postern = await serve();
  const page = await newTab(postern, phone);
  await visit(page, scopePath);
  await answer(page);
  await fill(page, buyer);
  const owner = await operatorTab(postern);
  await owner.goto('/admin/site/edit?section=services/api-penetration-testing');
  await owner.locator('[name="scoping.dayRate"]').fill('3,000');
  await button(owner, 'Publish').click();
  await waitForText(owner, 'This is published.');
  await button(page, 'Send Scope').click();
  await waitForText(page, 'have changed since you opened');
  await expectRange(page, '$27,000–$33,000');
  await expectInReach(page.getByText(/: 9–11 days, \$27,000–\$33,000\.$/));
  await button(page, 'Send Scope').click();
  await waitForText(page, 'Scope Sent');
  expect(await postern.messages()).toMatchObject([{ estimate: '9–11 days, $27,000–$33,000' }]);
  await postern.run('site export out');
  expect(readFileSync(join(postern.folder, `out${servicePath}.yaml`), 'utf8')).toMatch(
    /priceFrom: 8000\n[^]*dayRate: 3000\n/,
  );
});

test.each([true, false])(
  'the questions are mailed from a lead’s page, and the answers join it (script: %s)',
  async (javaScriptEnabled) => {
    const postern = await serve({}, () => Postern.serveNotified());
    await postern.post('/api/contact', {
      name: 'Sample Lead',
      email: 'lead@example.com',
      message: 'We need a test.',
    });
    const owner = await operatorTab(postern, phone);
    await owner.goto('/admin/inbox/1');
    await button(owner, 'Scoping Questions').click();
    await button(owner, 'Put in a Reply').click();
    const [url] = /http\S+/.exec(await field(owner, 'Reply').inputValue());
    await button(owner, 'Send Reply').click();

    const page = await newTab(postern, { javaScriptEnabled });
    await (javaScriptEnabled ? visit(page, url) : page.goto(url));
    expect(await page.content()).not.toMatch(/Sample Lead|We need a test/);
    await answer(page);
    if (!javaScriptEnabled) await button(page, 'Show the Estimate').click();
    await fill(page, buyer);
    await button(page, 'Send Scope').click();
    await waitForText(page, 'Scope Sent');
    await owner.reload();
    await waitForText(owner, `Estimate shown: ${range}`);
    expect(await postern.messages()).toHaveLength(1);
  },
);

test('the owner’s pages stand in the header where they fit, and Schedule leads to the booking link', async () => {
  const titles = ['Pricing', 'Our Methodology', 'Careers'];
  const pages = titles.map((title, index) => [
    `pages/p${index}.md`,
    `---\ntitle: ${title}\nheaderLink: ${title}\n---\nText`,
  ]);
  const brand = 'bookingUrl: https://example.com/book\nschedulesByBooking: true';
  const page = await newTab(await serve({ ...Object.fromEntries(pages), 'brand.yaml': brand }));
  for (const path of ['/', '/services', servicePath, '/about']) {
    await visit(page, path);
    expect(await page.getByRole('link', { name: /^Schedule/ }).getAttribute('href')).toBe(
      'https://example.com/book',
    );
  }
  const banner = page.getByRole('banner');
  expect(await link(banner, 'Careers').getAttribute('href')).toBe('/p2');
  await page.setViewportSize({ width: 800, height: 600 });
  await menuButton(page).click();
  await link(banner, 'Careers').waitFor();
});
