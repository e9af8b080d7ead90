import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findViolations } from './testing/axe';
import {
  allowConsoleErrors,
  button,
  downloadText,
  eventually,
  heading,
  link,
  newTab,
  operatorTab,
  phone,
  visit,
  visitCounted,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';

const figure = (page, name) =>
  page
    .locator('dl > div', { has: page.getByText(name, { exact: true }) })
    .first()
    .locator('dd')
    .first();
const table = (page, name) => page.getByRole('table', { name, exact: true });

test('the demo shows a year of samples, which can be filtered, exported and followed into the inbox', async () => {
  const postern = await Postern.install({
    DATABASE_URL: 'postgres://nobody@127.0.0.1:1/untouched',
    SMTP_URL: 'not even valid',
  });
  await postern.start('demo');
  await eventually(() => expect(postern.server.output.stdout).toContain('token='));
  const [, folder, signInUrl] = /samples in (.+), deleted[^]*at (http\S+)/.exec(postern.server.output.stdout);
  const page = await newTab(postern);
  await page.goto(signInUrl);
  await waitForText(page, 'sample data');

  await page.getByLabel('Range').selectOption('12m');
  await table(page, 'Traffic by month').waitFor({ state: 'attached' });
  expect(await table(page, 'Traffic by month').locator('tbody tr').count()).toBe(12);
  const visitors = await table(page, 'Sources')
    .getByRole('row', { name: /news\.example/ })
    .locator('td')
    .first()
    .textContent();
  await link(table(page, 'Sources'), 'news.example.com').click();
  await eventually(async () => expect(await figure(page, 'Visitors').textContent()).toBe(visitors));
  await page.reload();
  await page.getByRole('button', { name: /Source: news\.example\.com/ }).waitFor();
  await eventually(async () => expect(await table(page, 'Sources').locator('tbody tr').count()).toBe(1));
  expect(await downloadText(page, button(page, 'Export Sources as CSV'))).toContain(
    `"news.example.com",${visitors.replace(',', '')},`,
  );
  expect(await findViolations(page)).toEqual([]);

  await page.setViewportSize(phone.viewport);
  await page.getByRole('tab', { name: 'Pipeline' }).click();
  const enquiries = figure(page, 'Inquiries').getByRole('link');
  const count = Number(await enquiries.textContent());
  expect([
    await findViolations(page),
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ]).toEqual([[], 0]);
  await enquiries.click();
  const messageLinks = page.getByRole('list', { name: 'Messages' }).getByRole('link');
  await eventually(async () => expect(await messageLinks.count()).toBe(count));
  await messageLinks.first().click();
  await heading(page, 'Participants').waitFor();
  await waitForText(page, 'news.example.com');

  await page.goto('/admin/inbox?folder=other');
  await waitForText(page, 'It is a newsletter.');
  await page.goto('/admin/inbox?q=purchasing');
  await messageLinks.click();
  await page.getByRole('list', { name: 'Participants' }).getByText('Sample Lawyer').waitFor();

  await visit(page, '/blog');
  await waitForText(page, 'sample data');
  expect(await page.getByRole('article').count()).toBeGreaterThan(0);
  await page.close();
  await postern.stop();
  expect([folder, join(postern.folder, 'data')].filter(existsSync)).toEqual([]);
}, 180_000);

test('a visitor’s 404 is listed, and the dashboard says that it left out the operator’s own view', async () => {
  allowConsoleErrors(/status of 404/);
  const postern = await Postern.serve();
  const visitor = await newTab(postern);
  const operator = await operatorTab(postern);
  await visitCounted(visitor, '/pricing');
  await visitCounted(operator, '/about');
  await operator.goto('/admin/analytics?range=today');
  await link(table(operator, 'Not Found'), '/pricing').waitFor();
  await waitForText(operator, '1 by you while signed in');
  await waitForText(operator, '1 on now');
  expect(await figure(operator, 'Views').textContent()).toBe('1');
  expect((await postern.run('analytics rebuild')).stdout).toContain('Rows corrected: 0.');
});

test('one press of Back undoes the choice of a tab', async () => {
  const page = await operatorTab(await Postern.serve());
  await page.getByRole('tab', { name: 'Recent' }).click();
  await page.getByRole('tab', { name: 'Recent', selected: true }).waitFor();
  await page.goBack();
  await page.getByRole('tab', { name: 'Overview', selected: true }).waitFor();
});
