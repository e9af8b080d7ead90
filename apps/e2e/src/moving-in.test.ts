import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findViolations } from './testing/axe';
import { allowConsoleErrors, button, loseAnswer, operatorTab, waitForText } from './testing/chromium';
import { Postern } from './testing/postern';

const sheet = `Deal,Company,Name,Email,Stage,Worth to us,Created,Closed,Mood
Yearly test,Alder Sample,Ann Sample,ann@alder.example.com,Won,"$12,500",03/04/2025,05/06/2025,Good
Cloud review,Birch Sample,Bea Sample,bea@birch.example.com,Warming up,8000,01/02/2026,,Fair
`;

function writeSheet(postern, text) {
  const file = join(postern.folder, 'deals.csv');
  writeFileSync(file, text);
  return file;
}

test('the command names problems by line, and its dry run says what a real run does', async () => {
  const postern = await Postern.serve({ TIME_ZONE: 'America/New_York' });
  writeSheet(postern, sheet);
  const refused = await postern.run('leads import deals.csv');
  expect(refused.code).toBe(1);
  expect(refused.stderr).toMatch(/^deals\.csv:2: [^]*--dates dmy[^]*Nothing was changed\.\n$/);
  expect(await postern.run('leads import deals.csv none.csv')).toMatchObject({
    code: 1,
    stderr: 'none.csv does not exist. Nothing was changed.\n',
  });

  writeSheet(postern, sheet.replace('Warming up', 'Quoted'));
  const dry = await postern.run('leads import deals.csv --dates dmy --dry-run');
  expect(dry.stdout).toMatch(/left out +Worth to us; Mood\n +stages +Won -> won \(1\); Quoted -> proposal/);
  expect(postern.sql('select id from message union select id from client')).toEqual([]);
  const real = await postern.run('leads import deals.csv --dates dmy');
  expect(real.stdout).toContain('New: 2 clients, 2 contacts and 2 deals.');
  expect(dry.stdout).toBe(`${real.stdout}This was a dry run. Nothing was changed.\n`);
  expect((await postern.messages())[1]).toMatchObject({ wonAt: '2025-06-05T04:00:00.000Z' });
});

test('an owner maps a sheet on a phone, and finishes after a lost answer and a reload', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const postern = await Postern.serve();
  const page = await operatorTab(postern, { viewport: { width: 360, height: 740 } });
  const choose = () => page.locator('input[type=file]').setInputFiles(writeSheet(postern, sheet));
  await page.goto(`${postern.url}/admin/clients/import`);
  await choose();
  await waitForText(page, 'deals.csv, line 3:');
  expect(await button(page, 'Import').isDisabled()).toBe(true);
  await page.getByLabel('Order of dates').selectOption('dmy');
  await page.getByLabel('Warming up').selectOption('qualified');
  await page.getByText('Columns', { exact: true }).click();
  await page.getByLabel('Worth to us').selectOption('value');
  await page.reload();
  await choose();
  await waitForText(page.getByRole('table'), '$12,500');
  expect(await findViolations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await loseAnswer(page, 'leadImport.addBatch');
  await button(page, 'Import').click();
  await waitForText(page, 'The import stopped');
  await page.reload();
  await waitForText(page, 'The import of deals.csv has not finished');
  await choose();
  await waitForText(page.getByRole('table'), '$12,500');
  await loseAnswer(page, 'leadImport.addBatch');
  await button(page, 'Import').click();
  await button(page, 'Continue').click();
  await waitForText(page, 'New: 0 clients, 2 contacts and 2 deals.');
  expect(await postern.messages()).toMatchObject([
    { status: 'qualified', value: 8000, client: 'Birch Sample' },
    { status: 'won', value: 12_500, date: '2025-04-03T00:00:00.000Z' },
  ]);
});
