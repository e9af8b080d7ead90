import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { system } from '../../../platform/actor';
import { startNotifiedApp } from '../../../testing/notified-app';
import { enquiry, report } from '../../../testing/samples';
import { databases, startApp } from '../../../testing/test-app';
import { insertMessage } from '../message/store-message';

const readFiles = ({ dataDir }) =>
  readdirSync(dataDir).map((name) => readFileSync(join(dataDir, name), 'latin1'));

test.each(databases)(
  'on %s, all data for one email address is exported and then erased, and other people’s data stays',
  async (database) => {
    const app = await startNotifiedApp(database);
    const email = 'zyxwv@example.org';
    await app.visitor.post('/api/contact', {
      name: 'Zyxwv Sample',
      email: 'Zyxwv@Example.org',
      message: 'From zyxwv, delivered',
    });
    await app.deliver();
    await app.visitor.post('/api/reports', { ...report, contactEmail: email });
    await app.visitor.post('/api/contact', { ...enquiry, email, website: 'spam' });
    await app.visitor.post('/api/contact', enquiry);
    const operator = await app.operator();
    await operator.mutate('inbox.addNote', { id: 1, text: 'Call zyxwv back' });
    expect((await operator.query('inbox.list', { search: 'zyxwv' })).messages).toHaveLength(3);

    const exported = JSON.parse(await operator.mutate('privacy.export', { email }));
    expect(exported.messages).toMatchObject([
      { id: 1, notes: [{ text: 'Call zyxwv back' }] },
      { id: 2 },
      { id: 3 },
    ]);
    expect(exported.notifications.map(({ state }) => state)).toEqual([
      'delivered',
      'delivered',
      'pending',
      'pending',
    ]);

    expect(await operator.mutate('privacy.erase', { email: email.toUpperCase() })).toBe(3);
    expect(await operator.mutate('privacy.count', { email })).toBe(0);
    expect(await app.messages()).toMatchObject([{ id: 4 }]);
    expect(await app.deliveries()).toMatchObject([{ messageId: 4 }, { messageId: 4 }]);
    const { entries } = await operator.query('account.activity', {});
    expect(entries.slice(0, 2)).toMatchObject([
      { action: expect.stringContaining('Erased') },
      { action: expect.stringContaining('Exported') },
    ]);

    const storedData =
      database === 'SQLite'
        ? readFiles(app.config)
        : await Promise.all(
            ['message', 'message_entry', 'message_search', 'notification', 'activity'].map((table) =>
              app.sql(`select * from ${table}`),
            ),
          );
    const text = JSON.stringify([storedData, app.logged]).toLowerCase();
    expect([text.includes('zyxwv'), text.includes(enquiry.email)]).toEqual([false, true]);
  },
);

test.each(databases)(
  'on %s, a sender’s many messages are exported and erased, and their neighbors are still found',
  async (database) => {
    const { db, services, sql } = await startApp(database);
    const { inbox, privacy } = services;
    const message = { kind: 'enquiry', status: 'new', heading: 'Sample', date: new Date(0) };
    await db.write(async (tx) => {
      for (let index = 1; index <= 60; index++) {
        const sender = index % 20 ? 'zyxwv' : 'neighbor';
        await insertMessage(db, tx, {
          ...message,
          id: index * 9,
          email: `${sender}@example.org`,
          body: 'Hello',
        });
      }
    });
    await inbox.indexer.catchUp();
    expect(JSON.parse(await privacy.export('zyxwv@example.org', system)).messages).toHaveLength(57);
    expect(await privacy.erase('zyxwv@example.org', system)).toBe(57);
    expect(await sql("select block from message_search where terms like '%zyxwv%'")).toEqual([]);
    expect((await inbox.list({ search: 'hello' }, system)).messages.map(({ id }) => id)).toEqual([
      540, 360, 180,
    ]);
    expect(await sql("select detail from activity where action like 'Erased%'")).toEqual([
      { detail: '57 messages' },
    ]);
  },
);

test('on SQLite, text that is erased during a long read leaves the files when that read ends', async () => {
  const app = await startApp('SQLite');
  await app.visitor.post('/api/contact', { ...enquiry, name: 'zyxwv' });
  const isOnDisk = () => readFiles(app.config).join().includes('zyxwv');
  await app.db.dialect.backup.withSnapshot(app.db.orm.em, async (readRows) => {
    expect([...readRows('select id from message', 1)]).toHaveLength(1);
    expect([await app.services.privacy.erase(enquiry.email, system), isOnDisk()]).toEqual([1, true]);
  });
  for (let attempt = 0; attempt < 100 && isOnDisk(); attempt++) await sleep(50);
  expect(isOnDisk()).toBe(false);
});

test.each(databases)(
  'on %s, a privacy request lists the messages of others that mention the address',
  async (database) => {
    const app = await startApp(database);
    const email = 'jürgen+x@example.org';
    for (const fields of [
      { email, message: `I am ${email}` },
      { message: 'Please copy <JÜRGEN+X@Example.org>.' },
      { message: `Not him: h.${email}, ${email}.uk, jargen-x@example.org` },
      { message: 'Only the note names him' },
    ]) {
      await app.visitor.post('/api/contact', { ...enquiry, ...fields });
    }
    await app.visitor.post('/api/reports', { ...report, location: `mailto:${email}` });
    const operator = await app.operator();
    await operator.mutate('inbox.addNote', { id: 4, text: `Ask\n${email}.` });

    const { count, mentions } = await operator.mutate('privacy.lookUp', { email });
    expect([count, mentions.map(({ id }) => id)]).toEqual([1, [5, 4, 2]]);
  },
);
