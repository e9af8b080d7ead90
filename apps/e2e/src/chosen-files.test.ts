import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  allowConsoleErrors,
  button,
  eventually,
  fill,
  link,
  loseAnswer,
  newTab,
  operatorTab,
  visit,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';
import { enquiry, report } from './testing/samples';

const choose = (page, name, text) =>
  page.locator('form [type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
let postern;

beforeAll(async () => {
  postern = await Postern.serve();
});

test('two files of one name outlive Back, a lost answer and a reload, and are stored once', async () => {
  allowConsoleErrors(/ERR_FAILED/);
  const page = await newTab(postern);
  await visit(page, '/contact');
  await fill(page, enquiry);
  for (const text of ['one', 'two', 'two']) await choose(page, 'scan.pdf', text);
  await eventually(async () => expect(await button(page, 'Remove scan.pdf').count()).toBe(2));
  await link(page, 'Blog').click();
  await button(page, 'Send Message').waitFor({ state: 'detached' });
  await page.goBack();
  await loseAnswer(page, 'contact');
  await button(page, 'Send Message').click();
  await waitForText(page, 'We could not reach the server.');

  await visit(page, '/contact');
  await choose(page, 'scan.pdf', 'two');
  await waitForText(page, 'scan.pdf is no longer attached');
  expect(await button(page, 'Send Message').isDisabled()).toBe(true);
  await button(page, 'Leave Out scan.pdf').click();
  await button(page, 'Send Message').click();
  await waitForText(page, 'has reached us');
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);

  expect(await postern.messages()).toHaveLength(1);
  await postern.run('inbox export --files exported');
  const read = (id) => readFileSync(join(postern.folder, `exported/1/${id}-scan.pdf`), 'utf8');
  expect([read(1), read(2)]).toEqual(['one', 'two']);
});

test('a report and its reply ask again for a file that a field error or a reload took', async () => {
  allowConsoleErrors(/status of 400/);
  const finder = await newTab(postern, { javaScriptEnabled: false });
  await finder.goto('/report');
  await choose(finder, 'proof.txt', 'proof');
  await button(finder, 'Submit Report').click();
  await waitForText(finder, 'proof.txt is no longer attached');
  await fill(finder, report);
  await button(finder, 'Submit Report').click();
  await choose(finder, 'proof.txt', 'proof');
  await button(finder, 'Submit Report').click();
  await finder.waitForURL(/success/);
  const [{ id, files }] = await postern.messages();
  expect(files).toMatchObject([{ name: 'proof.txt' }]);

  const owner = await operatorTab(postern);
  await owner.goto(`/admin/inbox/${id}`);
  await button(owner, 'Reply').click();
  await fill(owner, { Reply: 'A sample answer' });
  await choose(owner, 'fix.diff', 'fix');
  await owner.reload();
  await waitForText(owner, 'fix.diff is no longer attached');
  expect(await button(owner, 'Send Reply').isDisabled()).toBe(true);
  await choose(owner, 'fix.diff', 'fix');
  await button(owner, 'Send Reply').click();
  await link(owner, 'fix.diff').waitFor();
});
