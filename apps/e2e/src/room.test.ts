import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { databases, emptyDatabase } from '@postern/tooling/testing/databases';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { findViolations } from './testing/axe';
import {
  allowConsoleErrors,
  button,
  clickAndConfirm,
  downloadText,
  eventually,
  field,
  heading,
  link,
  lookAgain,
  loseAnswer,
  newTab,
  operatorTab,
  phone,
  waitForText,
} from './testing/chromium';
import { Postern } from './testing/postern';
import { decrypt, fileInput, findTraces, makeKey, toFile, unlock } from './testing/sealing';

allTestsNeed('age', 'age-keygen');

const vpn = 'A xylophone certificate. '.repeat(10_000);
const findings = 'A xylophone finding. '.repeat(10_000);

async function leave(page, text, file) {
  await field(page, 'Text').fill(text);
  await fileInput(page).setInputFiles(file);
  await button(page, 'Leave in the Room').click();
}

async function enter(postern, path, passphrase) {
  const client = await newTab(postern, { ...phone, javaScriptEnabled: false });
  await client.goto(path);
  expect(await client.content()).not.toMatch(/xylophone|<script/);
  await field(client, 'Passphrase').fill(passphrase);
  await button(client, 'Open the Room').click();
  await heading(client, 'From you').waitFor();
  return client;
}

test('credentials come in and a report goes out, also after a change of keys and a restore on the other database', async () => {
  allowConsoleErrors(/status of 404/);
  const postern = await Postern.serveNotified();
  await postern.post('/api/contact', { name: 'Sample', email: 'a@example.com', message: 'We need a test.' });
  const owner = await operatorTab(postern);
  await owner.goto('/admin/inbox/1');
  await link(owner, 'Set Up a Room').click();
  await waitForText(owner, 'The firm has no key yet');
  await button(owner, 'Make a Key').click();
  const keyText = await downloadText(owner, button(owner, 'Download Key'));
  await button(owner, 'I Have Saved It').click();
  await owner.getByLabel('Private Key').fill(keyText);
  await button(owner, 'Seal to This Key').click();
  await button(owner, 'Open a Room').click();
  await button(owner, 'Give a Link').click();
  await owner.getByText('It also needs a passphrase').click();
  await button(owner, 'Show It to Copy').click();
  const path = new URL(await owner.getByRole('dialog').locator('code').innerText()).pathname;
  const passphrase = await owner.getByRole('group', { name: 'Passphrase' }).innerText();
  expect(await findViolations(owner)).toEqual([]);
  await button(owner, 'Done').click();

  const client = await enter(postern, path, passphrase);
  await leave(client, 'Password: xylophone-1', toFile('xylophone.ovpn', vpn));
  await button(client, 'Download xylophone.ovpn').waitFor();
  await owner.reload();
  await unlock(owner, keyText);
  await waitForText(owner, 'Password: xylophone-1');
  expect(await downloadText(owner, button(owner, 'xylophone.ovpn'))).toBe(vpn);
  await leave(owner, 'The xylophone report is ready.', toFile('xylophone.pdf', findings));
  await waitForText(owner, 'Not downloaded yet');
  expect(await findViolations(owner)).toEqual([]);
  await client.reload();
  await waitForText(client, 'The xylophone report is ready.');
  expect(await downloadText(client, button(client, 'Download xylophone.pdf'))).toBe(findings);
  await link(owner, 'Sample').click();
  await waitForText(owner, /fetched file #4 “xylophone.pdf”/);
  const line = owner.getByRole('listitem').filter({ hasText: 'Left in the room' });
  await button(line, 'More about this entry').click();
  await button(line, 'Delete Entry').waitFor();
  expect(await button(line, 'Move to Room').count()).toBe(0);
  await owner.goto('/admin/inbox?q=xylophone');
  await waitForText(owner, 'Nothing matches');

  const scripted = await newTab(postern, phone);
  await scripted.context().addCookies(await client.context().cookies());
  await scripted.goto(path);
  await heading(scripted, 'From you').waitFor();
  expect(await findViolations(scripted)).toEqual([]);

  const next = makeKey(postern, 'next.txt');
  const nextText = readFileSync(next.file, 'utf8');
  await postern.run(`reports seal ${next.recipient}`);
  await owner.goto('/admin/inbox/sealing');
  await unlock(owner, `${keyText} ${nextText}`);
  await button(owner, 'Seal All to the Present Keys').click();
  await waitForText(owner, 'Every flaw report and room is sealed');

  await eventually(() =>
    expect(postern.mail.received.some(({ text }) => /waits|waiting/.test(text))).toBe(true),
  );
  await postern.run('backup move.postern');
  const backup = join(postern.folder, 'move.postern');
  const moved = await Postern.install(emptyDatabase(databases.at(-1)));
  expect(await moved.run(`restore ${backup}`)).toMatchObject({ code: 0 });
  const secrets = ['xylophone', path.slice(-40), passphrase, passphrase.replace(/\D/g, '')];
  expect(findTraces(secrets, postern, backup, moved)).toEqual([]);

  const [{ room }] = JSON.parse((await moved.run('inbox export --format json --files files')).stdout);
  const exported = [
    ...room.items.map(({ text }) => text),
    ...room.items
      .filter(({ size }) => size !== null)
      .map(({ id }) => readFileSync(join(moved.folder, `files/1/room-${id}-sealed.age`))),
  ];
  expect(exported.map((input) => decrypt(next.file, input).toString()).sort()).toEqual(
    [
      'Password: xylophone-1',
      'xylophone.ovpn',
      'The xylophone report is ready.',
      'xylophone.pdf',
      vpn,
      findings,
    ].sort(),
  );
  const oldKeyFile = join(postern.folder, 'old.txt');
  writeFileSync(oldKeyFile, keyText);
  // age stops reading after the header, and a long input would break the pipe.
  for (const input of exported)
    expect(() => decrypt(oldKeyFile, input.slice(0, 10_000))).toThrow('no identity matched');

  await moved.start();
  const again = await enter(moved, path, passphrase);
  expect(await downloadText(again, button(again, 'Download xylophone.pdf'))).toBe(findings);
  await leave(again, 'Password: xylophone-2', []);
  await eventually(async () => expect(await again.getByText('A text').count()).toBe(2));
  const reader = await newTab(moved);
  await reader.goto(await moved.link());
  await heading(reader, 'Analytics Dashboard').waitFor();
  await reader.goto('/admin/inbox/1/room');
  await unlock(reader, nextText);
  for (const text of ['xylophone-1', 'xylophone-2', 'Downloaded by a@example.com'])
    await waitForText(reader, text);
  await leave(reader, '', toFile('retest.pdf', 'All is fixed.'));
  await button(reader, 'retest.pdf').waitFor();
  await again.reload();
  expect(await downloadText(again, button(again, 'Download retest.pdf'))).toBe('All is fixed.');

  await clickAndConfirm(reader, 'Close the Room');
  await heading(reader, 'The Room Is Closed').waitFor();
  expect((await again.reload()).status()).toBe(404);
  expect(await again.content()).not.toMatch(/xylophone|retest/);
}, 180_000);

test('a lost answer to Mail It is named, and text for a room that a colleague closes is given back', async () => {
  allowConsoleErrors(/ERR_FAILED|status of 40/);
  const postern = await Postern.serveNotified();
  await postern.post('/api/contact', { name: 'Sample', email: 'a@example.com', message: 'We need a test.' });
  const key = makeKey(postern, 'key.txt');
  await postern.run(`reports seal ${key.recipient}`);
  const owner = await operatorTab(postern, phone);
  await owner.goto('/admin/inbox/1/room');
  await button(owner, 'Open a Room').click();
  await unlock(owner, readFileSync(key.file, 'utf8'));
  await button(owner, 'Give a Link').click();
  await loseAnswer(owner, 'room.giveLink');
  await button(owner, 'Mail It').click();
  await waitForText(owner, 'The link may have been mailed.');
  await waitForText(owner, 'Their present link stops working.');
  await button(owner, 'Cancel').click();

  await field(owner, 'Text').fill('A sample password');
  const colleague = await operatorTab(postern);
  await colleague.goto('/admin/inbox/1/room');
  await loseAnswer(colleague, 'room.close');
  await Promise.all([colleague.waitForResponse(/room\.close/), clickAndConfirm(colleague, 'Close the Room')]);
  await button(colleague, 'Open a New Room').waitFor();
  expect(await colleague.getByText('That was not confirmed').count()).toBe(0);
  await lookAgain(owner);
  await waitForText(owner, 'You were writing this room text');
  await waitForText(owner, 'A sample password');
});
