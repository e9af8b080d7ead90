import {
  allowConsoleErrors,
  button,
  clickAndConfirm,
  field,
  fill,
  heading,
  link,
  loseAnswer,
  operatorTab,
  phone,
  toast,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';

let postern;

beforeAll(async () => {
  postern = await Postern.serve();
  await postern.importSite({
    'pages/prices.md': '---\ntitle: Prices\n---\nSample prices.',
    'pages/work.md':
      '---\ntitle: Work\n---\n[Prices](/prices), [about us](/about) and [slides](/files/slides.pdf)',
    'files/slides.pdf': '%PDF',
    'files/report.pdf': '%PDF',
  });
});

const statusOf = async (path) => (await fetch(postern.url + path, { redirect: 'manual' })).status;
const dialog = (page) => page.getByRole('dialog').first();

async function open(path) {
  const page = await operatorTab(postern, phone);
  await page.goto(path);
  return page;
}

async function openPage(slug) {
  const [{ id }] = postern.sql('select id from post where slug = ?', slug);
  return open(`/admin/site/pages/${id}`);
}

test('unpublishing a page or switching one off asks first, and the overview lists what died', async () => {
  const page = await openPage('/prices');
  await button(page, 'Unpublish').click();
  await waitForText(dialog(page), '/prices is not published.');
  expect(await dialog(page).innerText()).toMatch(/If you go ahead:\s+\/prices is not published\.\s+In Work/);
  await button(page, 'Cancel').click();
  expect(await statusOf('/prices')).toBe(200);

  await page.goto('/admin/site/edit?section=about');
  await page.locator('[name=isOn]').uncheck();
  await button(page, 'Publish').click();
  await waitForText(dialog(page), '/about is switched off.');
  expect(await statusOf('/about')).toBe(200);
  await button(page, 'Publish Anyway').click();
  await waitForText(toast(page), 'Published');

  await page.goto('/admin/site');
  await heading(page, 'The site has a dead link').waitFor();
  await link(page.getByRole('list', { name: 'Dead links' }), 'Work').click();
  expect(await field(page, 'Title').inputValue()).toBe('Work');
});

test('a link to a private file warns, and an owner can publish the file from there', async () => {
  const library = await open('/admin/site/files');
  const report = library.getByRole('listitem').filter({ hasText: 'report.pdf' });
  await button(report, 'Make Private').click();
  await button(dialog(library), 'Make Private').click();
  await button(report, 'Publish').waitFor();

  const page = await openPage('/prices');
  await fill(page, { Content: 'Read [the report](/files/report.pdf).' });
  await button(page, 'Update').click();
  await waitForText(dialog(page), '/files/report.pdf is a private file.');
  expect(await statusOf('/files/report.pdf')).toBe(404);
  await button(page, 'Publish File').first().click();
  await button(page.getByRole('dialog').last(), 'Publish File').click();
  await button(dialog(page), 'Publish').click();
  await waitForText(toast(page), 'It is live');
  expect(await statusOf('/files/report.pdf')).toBe(200);
});

test('a file that is added while the library still loads is listed, as private', async () => {
  const page = await operatorTab(postern, phone);
  await page.route(/library\.list/, () => undefined, { times: 1 });
  await Promise.all([page.waitForRequest(/library\.list/), page.goto('/admin/site/files')]);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'tax.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF') });
  await waitForText(page.getByRole('list', { name: 'Library' }), '/files/tax.pdf');
  expect(await statusOf('/files/tax.pdf')).toBe(404);
});

test('a mistyped target stays in the form, and a check without an answer is not taken for a pass', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const page = await open('/admin/site/redirects');
  await fill(page, { 'Old address': '/rates', 'New address': 'pricse' });
  await button(page, 'Add Redirect').click();
  await waitForText(dialog(page), '/pricse is not found.');
  await page.keyboard.press('Escape');
  expect([await field(page, 'New address').inputValue(), await statusOf('/rates')]).toEqual(['pricse', 404]);

  await fill(page, { 'New address': '/prices' });
  await loseAnswer(page, 'links.check');
  await button(page, 'Add Redirect').click();
  await heading(page, 'The links could not be checked').waitFor();
  await button(page, 'Add Anyway').click();
  await waitForText(page, '/rates → /prices');
  await clickAndConfirm(page, 'Remove');
  await waitForText(page, 'No redirects yet');
});
