import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { makeKeyPair } from '@postern/contracts/age';
import { system } from '../../platform/actor';
import { Authenticator } from '../../testing/authenticator';
import {
  backedUp,
  backupsOf,
  interruptRestore,
  releaseBackupWith,
  rewriteBackup,
} from '../../testing/backups';
import { enquiry, report } from '../../testing/samples';
import { databases, startApp, testConfig } from '../../testing/test-app';
import { commandLine } from '../auth/team.service';

const restore = (app, file) => backupsOf(app.config).restore(file, true);

async function addPasskey(browser) {
  const authenticator = new Authenticator();
  const options = await browser.read('/api/auth/passkey/register-options');
  const response = await browser.post('/api/auth/passkey/register', authenticator.create(options));
  expect(response.statusCode).toBe(200);
  return authenticator;
}

async function signsIn(app, authenticator) {
  const browser = app.browser();
  const options = await browser.read('/api/auth/passkey/login-options');
  return (await browser.post('/api/auth/passkey/login', authenticator.get(options))).statusCode === 200;
}

async function removeOldestPasskey(browser) {
  const [{ id }] = (await browser.query('account.overview')).passkeys;
  await browser.mutate('account.removePasskey', { id });
}

const listTeam = async (app) =>
  (await app.services.team.list()).map(({ name, role, mayReadReports }) => [name, role, mayReadReports]);
const setKeys = (app, recipients) => app.services.seals.setRecipients({ recipients }, commandLine);
const makeKey = async () => (await makeKeyPair()).recipient;
const inquire = (app, email) =>
  app.visitor.post('/api/contact', { ...enquiry, email, message: `A question from ${email}.` });
const listSenders = async (app) => (await app.messages()).map(({ email }) => email).sort();
const statusOf = async (app, url) =>
  (await app.browser().get(new URL(url, 'http://localhost').pathname)).statusCode;

describe.each(databases)('on %s, after a forced restore', (database) => {
  test('a removed colleague, a lowered role, a passkey, a password and an old address stay revoked', async () => {
    const app = await startApp(database);
    const { account, team, triage } = app.services;
    const owner = await app.operator();
    const lostPhone = await addPasskey(owner);
    app.wait(1000);
    const laptop = await addPasskey(owner);
    await account.setPassword('the first sample password');
    const leaver = await app.colleague('Sample Leaver', 'owner');
    const leaversPhone = await addPasskey(leaver);
    const reader = await app.colleague('Sample Reader', 'member', true);
    const partner = await app.colleague('Sample Partner', 'owner');
    const writer = await app.colleague('Sample Writer', 'writer');
    await inquire(app, 'buyer@example.com');
    await triage.change({ id: 1, assigneeId: leaver.id }, system);
    const file = await backedUp(app);

    await removeOldestPasskey(owner);
    await account.setPassword('the second sample password');
    await team.remove({ id: leaver.id }, commandLine);
    await team.change({ id: reader.id, mayReadReports: false, email: 'moved@example.com' }, commandLine);
    await team.change({ id: partner.id, role: 'writer' }, commandLine);
    await team.change({ id: writer.id, role: 'owner' }, commandLine);
    await app.colleague('Sample Newcomer', 'owner');
    await interruptRestore(app.config, file);
    const { stillRevoked, replaced } = await restore(app, file);

    expect(readdirSync(app.config.backupDir).map((name) => join(app.config.backupDir, name))).toEqual([
      replaced,
    ]);
    expect((await listTeam(app)).slice(1)).toEqual([
      ['Sample Reader', 'member', false],
      ['Sample Partner', 'writer', false],
      ['Sample Writer', 'writer', false],
    ]);
    expect((await team.list())[1].email).toBe('moved@example.com');
    expect([
      await signsIn(app, lostPhone),
      await signsIn(app, leaversPhone),
      await signsIn(app, laptop),
    ]).toEqual([false, false, true]);
    const recover = async (password) =>
      (await app.visitor.post('/api/auth/recover', { username: 'admin', password })).statusCode;
    // 503 shows that the password was accepted: the request fails only because no mail server is set up.
    expect([await recover('the first sample password'), await recover('the second sample password')]).toEqual(
      [401, 503],
    );
    expect(await app.sql('select assignee_id from message')).toEqual([{ assignee_id: null }]);
    expect(stillRevoked).toEqual(
      expect.arrayContaining(['Sample Leaver was removed.', 'Sample Partner became a writer.']),
    );
  });

  test('an owner who took over remains, and so does a passkey that replaced the only one', async () => {
    const app = await startApp(database);
    const founder = await addPasskey(await app.operator());
    const member = await app.colleague('Sample Member', 'member');
    const oldPhone = await addPasskey(member);
    const file = await backedUp(app);
    app.wait(1000);
    const newPhone = await addPasskey(member);
    await removeOldestPasskey(member);
    const successor = await addPasskey(await app.colleague('Sample Successor', 'owner'));
    await app.services.team.remove({ id: 1 }, commandLine);

    await restore(app, file);
    expect(await listTeam(app)).toEqual([
      ['Sample Member', 'member', false],
      ['Sample Successor', 'owner', false],
    ]);
    const results = [];
    for (const passkey of [founder, oldPhone, newPhone, successor]) results.push(await signsIn(app, passkey));
    expect(results).toEqual([false, false, true, true]);
  });

  test('a backup from before the first owner says how to add one', async () => {
    const app = await startApp(database);
    const file = await backedUp(app);
    await app.operator();
    await restore(app, file);
    expect(await app.services.restoredTeam.describe()).toEqual([
      expect.stringMatching(/^Nobody .* admin enroll$/),
    ]);
  });

  test('a link, a sealing key and a public file stay revoked, also if an older backup was tried first', async () => {
    const app = await startApp(database);
    const { cases, libraryFiles, seals } = app.services;
    await app.operator();
    const olderFile = await backedUp(app);
    const [kept, dropped] = [await makeKey(), await makeKey()];
    await setKeys(app, [kept, dropped]);
    const submit = async (title) =>
      (await app.visitor.post('/api/reports', { ...report, title })).json().caseUrl;
    const links = [await submit('The first flaw'), await submit('The second flaw')];
    await app.addFile('sample.pdf', Buffer.from('sample'));
    await libraryFiles.setPublic('sample.pdf', true, system);
    const file = await backedUp(app);
    await cases.revoke(1, system);
    await setKeys(app, [kept]);
    await libraryFiles.setPublic('sample.pdf', false, system);

    await restore(app, olderFile);
    expect(await seals.listRecipients()).toEqual([kept]);
    await restore(app, file);
    expect([await statusOf(app, links[0]), await statusOf(app, links[1])]).toEqual([404, 200]);
    expect(await seals.listRecipients()).toEqual([kept]);
    expect(await libraryFiles.find('sample.pdf')).toMatchObject({ isPublic: false });
  });

  test('a name that is private stays so, also if the backup has an earlier file under it', async () => {
    const app = await startApp(database);
    const { libraryFiles } = app.services;
    const add = (name, options) => app.addFile(name, Buffer.from('second'), options);
    for (const name of ['replaced', 'readded', 'redacted', 'republished'])
      await app.addFile(name, Buffer.from('first'));
    const file = await backedUp(app);
    await add('replaced', { replaces: 'public' });
    for (const name of ['replaced', 'redacted', 'republished'])
      await libraryFiles.setPublic(name, false, system);
    await libraryFiles.delete('readded', system);
    await add('readded', { isPublic: false });
    await add('redacted', { replaces: 'private' });
    await libraryFiles.setPublic('republished', true, system);

    await restore(app, file);
    expect((await libraryFiles.list()).filter(({ isPublic }) => isPublic)).toMatchObject([
      { name: 'republished' },
    ]);
  });

  test('an erased person stays erased, and a message that was only deleted is back', async () => {
    const app = await startApp(database);
    const { leads, merges, privacy } = app.services;
    for (const name of ['deleted', 'mistyped', 'merged', 'erased']) await inquire(app, `${name}@example.com`);
    const file = await backedUp(app);
    await leads.edit({ id: 2, email: 'right@example.com' }, system);
    await merges.merge([1, 3], system);
    for (const name of ['right', 'merged', 'ERASED']) await privacy.erase(`${name}@example.com`, system);
    await privacy.deleteMessage(1, system);
    expect(JSON.stringify(await app.sql('select * from revocation'))).not.toContain('example.com');

    expect((await restore(app, file)).stillRevoked).toEqual(['Erased on request: 3 messages.']);
    expect(await listSenders(app)).toEqual(['deleted@example.com']);

    await inquire(app, 'erased@example.com');
    const laterFile = await backedUp(app);
    app.wait(1000);
    await restore(app, file);
    await restore(app, laterFile);
    expect(await listSenders(app)).toEqual(['deleted@example.com', 'erased@example.com']);
  });

  test('an erased contact who had no message stays erased, also from their client’s notes', async () => {
    const app = await startApp(database);
    const { clients, clientContacts, privacy } = app.services;
    const id = await clients.add({ name: 'Acme' });
    await clientContacts.add({ clientId: id, name: 'Kim Sample', emails: 'kim@example.com' });
    await clients.addNote({ id, text: 'Ask Kim Sample.' }, system);
    const file = await backedUp(app);
    await privacy.erase('kim@example.com', system);
    await restore(app, file);
    expect(await app.sql('select name from contact union all select text from client_note')).toEqual([
      { name: 'Ask [erased].' },
    ]);
  });

  test('an erased lead stays out of their client’s notes', async () => {
    const app = await startApp(database);
    const { clients, contacts, privacy } = app.services;
    await inquire(app, 'buyer@acme.example');
    await contacts.catchUp();
    await clients.addNote({ id: 1, text: `Ask ${enquiry.name}.` }, system);
    const file = await backedUp(app);
    await privacy.erase('buyer@acme.example', system);
    await restore(app, file);
    expect(await app.sql('select text from client_note')).toEqual([{ text: 'Ask [erased].' }]);
  });

  test('what damage took is back, and another firm’s backup is restored as it is', async () => {
    const firms = [await startApp(database), await startApp('SQLite')];
    const made = [];
    for (const firm of firms) {
      firm.wait(1000 * made.length);
      const passkey = await addPasskey(await firm.operator());
      await firm.colleague('Sample Member', 'member');
      const key = await makeKey();
      await setKeys(firm, [key]);
      const { caseUrl } = (await firm.visitor.post('/api/reports', report)).json();
      await inquire(firm, 'buyer@example.com');
      made.push({ passkey, key, caseUrl, file: await backedUp(firm) });
    }
    const [app] = firms;
    async function expectWhole({ passkey, key, caseUrl, file }) {
      expect((await restore(app, file)).stillRevoked).toEqual([]);
      expect([await signsIn(app, passkey), await statusOf(app, caseUrl)]).toEqual([true, 200]);
      expect(await app.services.seals.listRecipients()).toEqual([key]);
      expect([(await listTeam(app)).length, (await app.messages()).length]).toEqual([2, 2]);
    }
    for (const table of ['passkey', 'case_link', 'inbox_setting', 'admin'])
      await app.sql(`delete from ${table}`);
    await app.sql('drop table revocation');
    await expectWhole(made[0]);

    await app.services.team.remove({ id: 2 }, commandLine);
    await app.services.cases.revoke(1, system);
    await app.services.privacy.erase('buyer@example.com', system);
    await setKeys(app, []);
    await expectWhole(made[1]);
  });

  test('what release 0.2.0 revoked stays revoked', async () => {
    const file = releaseBackupWith('0.2.0', []);
    const laterFile = rewriteBackup(file, (text) =>
      text.replace(/^\{"table":"(admin|inbox_setting|activity)"[^\n]*/gm, (line) => {
        const { table, columns, rows } = JSON.parse(line);
        const set = (row, column, value) => (row[columns.indexOf(column)] = value);
        if (table === 'admin')
          set(
            rows.find(([id]) => id === 2),
            'removed_at',
            Date.UTC(2026, 3),
          );
        if (table === 'inbox_setting')
          set(
            rows.find(([name]) => name === 'recipients'),
            'value',
            '[]',
          );
        if (table === 'activity') for (const row of rows) set(row, 'date', Date.UTC(2026, 3));
        return JSON.stringify({ table, columns, rows });
      }),
    );
    const config = testConfig(database);
    await backupsOf(config).restore(file, false);
    expect((await backupsOf(config).restore(laterFile, true)).stillRevoked).toEqual([]);
    expect((await backupsOf(config).restore(file, true)).stillRevoked).toEqual([
      expect.stringMatching(/ was removed\.$/),
      expect.stringMatching(/^The key age1\w+ was dropped/),
    ]);
  });
});
