import { createDecrypter, decryptText } from '@postern/contracts/age';
import { dayMs } from '@postern/contracts/days';
import { maxFileBytes } from '@postern/contracts/limits';
import { findRoomFileProblem } from '@postern/contracts/room';
import { buildMail } from '@postern/tooling/testing/dovecot';
import { needs } from '@postern/tooling/testing/needs';
import { system } from '../../../platform/actor';
import { backedUp, backupsOf } from '../../../testing/backups';
import { startFirm } from '../../../testing/mailed-firm';
import { startNotifiedApp } from '../../../testing/notified-app';
import { addKey, enter, fillRoom, giveLink } from '../../../testing/rooms';
import { enquiry, report } from '../../../testing/samples';
import { databases, minutes } from '../../../testing/test-app';

const buyer = enquiry.email;
const engineer = 'engineer@example.com';

async function dump(app) {
  await app.services.inbox.indexer.catchUp();
  const values = [...app.logged];
  for (const table of [...app.db.schema.keptTables, ...app.db.schema.leftOutTables])
    for (const row of await app.sql(`select * from "${table}"`)) values.push(...Object.values(row));
  return values
    .map((value) => (value instanceof Uint8Array ? Buffer.from(value).toString() : String(value)))
    .join('\n');
}

const seenByBuyer = ['xylophone.pdf', 'A xylophone summary', 'xylophone.pem', 'A xylophone password'];

describe.each(databases)('on %s', (database) => {
  test('each link reads what is for everyone and its own, the firm’s key reads all, and nothing is stored in the clear', async () => {
    const { app, owner, key, client, path, listFor, listHistory } = await fillRoom(database);
    const other = await giveLink(app, 1, engineer, key);
    expect(await listFor(path)).toEqual(seenByBuyer);
    expect(await listFor(other.path)).toEqual(seenByBuyer.slice(0, 2));
    const statuses = [];
    for (const id of [1, 2, 4, 5]) statuses.push((await client.get(`${other.path}/files/${id}`)).statusCode);
    expect(statuses).toEqual([404, 404, 200, 404]);
    expect((await client.get(`${path}/files/2`, { range: 'bytes=2-10' })).body).toBe('xylophone');
    expect((await client.get(path)).body).not.toContain(enquiry.message);

    const { items } = (await owner.query('room.get', { id: 1 })).open;
    expect(await Promise.all(items.map(({ text }) => decryptText(text, [key.identity])))).toEqual([
      ...seenByBuyer.toReversed(),
      'ours.txt',
    ]);
    const { rawPayload } = await owner.get('/api/inbox/room-files/2');
    expect(await (await createDecrypter([key.identity])).decrypt(rawPayload, 'text')).toBe('A xylophone key');
    expect(items[3].fetchedBy).toMatchObject([{ email: engineer }]);
    expect(await listHistory()).toEqual(
      expect.arrayContaining([
        `${engineer} fetched file #4 from the room`,
        'We left file #4 in the room',
        'We fetched file #2 from the room',
      ]),
    );

    const stored = await dump(app);
    await app.deliver();
    const sent = JSON.stringify([app.mail.received.map(({ text }) => text), app.webhook.received]);
    expect(sent).toContain('Something waits for you');
    expect(stored + sent).not.toMatch(new RegExp(`xylophone|${path.slice(-40)}`, 'i'));
  });

  test('every route refuses another room’s link, a revoked link and a missing passphrase', async () => {
    const { app, owner, key, path, listFor } = await fillRoom(database, { needsPassphrase: true });
    await app.visitor.post('/api/contact', {
      ...enquiry,
      email: 'other@example.com',
      message: 'Another inquiry',
    });
    const foreign = await giveLink(app, 2, 'other@example.com', key);
    const revoked = await giveLink(app, 1, engineer, key);
    await owner.mutate('room.revokeLink', { id: 1, email: engineer });
    const routes = app.routes.filter(
      ({ url, method }) => url.startsWith('/room/:token') && method !== 'HEAD',
    );
    expect(routes).toHaveLength(7);
    const browsers = [app.browser(), owner];
    for (const role of ['member', 'writer']) browsers.push(await app.colleague(`Sample ${role}`, role));
    for (const [name, link] of Object.entries({ foreign, revoked, locked: { path } }))
      for (const { method, url } of routes)
        for (const [index, browser] of browsers.entries()) {
          app.wait(minutes(1));
          const target = url.replace('/room/:token', link.path).replace(':id', index % 2 ? '2' : '4');
          const response = await (method === 'GET'
            ? browser.get(target)
            : browser.upload(target, { text: name }));
          expect([name, url, /xylophone/.test(response.body)]).toEqual([name, url, false]);
          if (name === 'revoked') expect(response.statusCode).toBe(404);
          if (name === 'locked') expect(response.json().state).not.toHaveProperty('room');
        }
    expect((await owner.query('room.get', { id: 1 })).open.items).toHaveLength(5);
    expect(await listFor(path)).toEqual(seenByBuyer);
  });

  test('a room closes on its date, with a warning before and a note after, and no restore reopens it', async () => {
    const { app, client, path, listFor } = await fillRoom(database);
    const { notices, rooms } = app.services;
    const backup = await backedUp(app);
    const listWarnings = async () =>
      (await notices.list(system, app.services.copy.today()))
        .filter(({ group }) => group === 'expiring')
        .map(({ title }) => title);
    // A clock that jumps past the date deletes nothing.
    await app.runUntil('2026-03-18T12:00Z');
    app.setTime('2027-01-01');
    await rooms.prune();
    for (let time = Date.parse('2026-03-19T12:00Z'); time < Date.parse('2026-06-01'); time += 2 * dayMs) {
      app.setTime(time);
      await rooms.prune();
    }
    expect([await listWarnings(), await listFor(path)]).toEqual([[], seenByBuyer]);
    app.setTime('2026-06-01T00:00Z');
    expect(await listWarnings()).toEqual([expect.stringContaining('closes on Jun 8, 2026')]);
    await rooms.prune();
    app.setTime('2026-06-08T00:00Z');
    expect((await client.get(path)).statusCode).toBe(404);
    await rooms.prune();
    expect((await rooms.describe(1, system)).closingNote).toMatch(
      /1 text and 1 file from you, and 1 text and 1 file from us[^]*until Jun 15, 2026/,
    );

    await backupsOf(app.config).restore(backup, true);
    app.setTime('2026-03-11');
    expect((await client.get(path)).statusCode).toBe(404);
    for (const table of ['room_item', 'room_link', 'stored_file'])
      expect(await app.sql(`select * from ${table}`)).toEqual([]);
    expect(await app.sql('select keys from room')).toEqual([{ keys: '' }]);
  });

  test('a revoked link and a deleted item stay so after a restore', async () => {
    const { app, owner, key, client, path, listFor } = await fillRoom(database);
    const other = await giveLink(app, 1, engineer, key);
    const backup = await backedUp(app);
    await client.upload(`${path}/items/1/delete`, {});
    await owner.mutate('room.revokeLink', { id: 1, email: engineer });
    await backupsOf(app.config).restore(backup, true);
    expect([await listFor(path), await listFor(other.path)]).toEqual([seenByBuyer.slice(0, 3), undefined]);
  });

  test('after a change of keys, only the new one opens the room, and its links go on working', async () => {
    const { app, owner, key, client, path, listFor } = await fillRoom(database, { needsPassphrase: true });
    const next = await addKey(app);
    expect(await owner.query('sealing.status')).toMatchObject({ outdatedCount: 1, unsealedCount: 0 });
    const [{ id, keys }] = await owner.query('sealing.listDue', { afterId: 0 });
    const reportKeys = await decryptText(keys, [key.identity]);
    await owner.mutate('sealing.reseal', { id, reportKeys });
    expect(await owner.query('sealing.listDue', { afterId: 0 })).toEqual([]);
    const dropped = [key.identity, ...reportKeys.trim().split('\n')];
    for (const { text } of (await owner.query('room.get', { id })).open.items) {
      await expect(decryptText(text, dropped)).rejects.toThrow();
      expect(await decryptText(text, [next.identity])).toMatch(/xylophone|ours/);
    }
    expect([await listFor(path), (await client.get(`${path}/files/2`)).body]).toEqual([
      seenByBuyer,
      'A xylophone key',
    ]);
    expect(await app.sql('select id from stored_file')).toHaveLength(3);
  });
});

test('a client’s addition makes it our turn once, and opening the link is no download', async () => {
  const { app, owner, client, path, listHistory } = await fillRoom('SQLite');
  await owner.mutate('inbox.change', { id: 1, isDone: true, isRead: true });
  const before = await listHistory();
  for (const [method, url] of [
    ['GET', path],
    ['HEAD', path],
    ['HEAD', `${path}/files/4`],
  ])
    await client.send(method, url);
  expect(await listHistory()).toEqual(before);
  for (let count = 0; count < 2; count++) {
    await client.upload(path, { text: 'One more', key: 'b' });
    await client.get(`${path}/files/4`);
  }
  const { message, thread } = await owner.query('inbox.details', { id: 1 });
  expect([message.turn, message.isRead, thread.at(-1).text, thread.length]).toEqual([
    'us',
    false,
    'Left in the room: text #6.',
    2,
  ]);
  expect(await listHistory()).toEqual([...before, `${buyer} fetched file #4 from the room`]);
  expect((await app.visitor.post('/api/pageview', { path })).json().counted).toBe(false);
});

test('a passphrase is held by a cookie for /room/ alone, and guesses are limited from all addresses together', async () => {
  const { app, path, passphrase } = await fillRoom('SQLite', { needsPassphrase: true });
  expect(passphrase).toMatch(/^\d{4}( \d{4}){4}$/);
  expect((await enter(app.browser(), path, passphrase.replaceAll(' ', '-'))).cookies).toMatchObject([
    { path: '/room/', httpOnly: true },
  ]);
  const statuses = [];
  for (let count = 0; count < 21; count++) {
    const guesser = Object.assign(app.browser({ address: `198.51.${count}.1` }), {
      cookies: { 'postern-room': `1-${count}` },
    });
    statuses.push(
      (await (count % 2 ? enter(guesser, path, '1234') : guesser.get(`${path}/files/4`))).statusCode,
    );
  }
  expect(statuses).toEqual([...Array(20).fill(403), 429]);
  expect(await dump(app)).not.toContain(passphrase.replaceAll(' ', ''));
});

test('each side deletes only its own, and a link ends with its holder’s place in the thread', async () => {
  const { app, owner, key, client, path, listFor } = await fillRoom('SQLite');
  const other = await giveLink(app, 1, engineer, key);
  const member = await app.colleague('Sample Member', 'member');
  await client.upload(`${path}/items/3/delete`, {});
  await client.upload(`${other.path}/items/1/delete`, {});
  await expect(member.mutate('room.deleteItem', { id: 1, itemId: 1 })).rejects.toThrow('Only an owner');
  await member.mutate('room.deleteItem', { id: 1, itemId: 4 });
  expect(await listFor(path)).toEqual(seenByBuyer.slice(1));

  const renewed = await giveLink(app, 1, engineer, key);
  expect([await listFor(other.path), await listFor(renewed.path)]).toEqual([
    undefined,
    ['A xylophone summary'],
  ]);
  await owner.mutate('privacy.erase', { email: buyer });
  expect(await listFor(path)).toBeUndefined();
  expect((await owner.query('room.get', { id: 1 })).open.items.map(({ id }) => id)).toEqual([3, 5]);
  await owner.mutate('inbox.delete', { id: 1 });
  expect([await listFor(renewed.path), await app.sql('select id from stored_file')]).toEqual([undefined, []]);
});

test('only an owner can close a room early once a client has left something', async () => {
  const { app, path, listFor } = await fillRoom('SQLite');
  const member = { id: null, name: '', permissions: ['inquiries'] };
  const { rooms } = app.services;
  await expect(rooms.close(1, 1, member)).rejects.toThrow('only an owner');
  await expect(rooms.setClosingDate(1, '2026-03-11', member)).rejects.toThrow('only an owner');
  await rooms.setClosingDate(1, '2026-12-01', member);
  expect(await listFor(path)).toEqual(seenByBuyer);
});

test('a room follows its lead through a merge and a split, and two open rooms do not merge', async () => {
  const { app, owner, key, listFor } = await fillRoom('SQLite');
  app.wait(1000);
  await app.visitor.post('/api/contact', { ...enquiry, email: engineer, message: 'Another inquiry' });
  const { path } = await giveLink(app, 2, engineer, key);
  await expect(owner.mutate('inbox.merge', { id: 1, otherId: 2 })).rejects.toThrow('Close one first');
  await expect(owner.mutate('inbox.reclassify', { id: 2, kind: 'other' })).rejects.toThrow('open room');
  await expect(owner.mutate('room.close', { id: 1, roomId: 2 })).rejects.toThrow('another has been opened');
  await owner.mutate('room.close', { id: 1, roomId: 1 });
  await owner.mutate('inbox.merge', { id: 1, otherId: 2 });
  await owner.upload('/api/inbox/1/room/items', { text: 'After the merge' });
  const { thread } = await owner.query('inbox.details', { id: 1 });
  await owner.mutate('inbox.split', { id: 1, entryId: thread.find(({ mergedId }) => mergedId).id });
  expect([(await owner.query('room.get', { id: 1 })).open, await listFor(path)]).toEqual([
    null,
    ['After the merge'],
  ]);
});

test('a room needs a key and an inquiry, a link needs the room’s key, and each limit is named', async () => {
  const app = await startNotifiedApp('SQLite');
  const owner = await app.operator();
  await app.visitor.post('/api/contact', enquiry);
  await app.visitor.post('/api/reports', report);
  await expect(owner.mutate('room.open', { id: 1 })).rejects.toThrow('must add one first');
  const key = await addKey(app);
  await expect(owner.mutate('room.open', { id: 2 })).rejects.toThrow('Only an inquiry');
  await expect(giveLink(app, 1, buyer, key, { sharedKey: key.identity })).rejects.toThrow(
    'not this room’s key',
  );
  const { path } = await giveLink(app, 1, buyer, key);
  const refused = await app.visitor.upload(
    path,
    { text: 'Kept' },
    { 'large.bin': Buffer.alloc(maxFileBytes + 1) },
  );
  expect([refused.statusCode, refused.json().state.refusedForm]).toMatchObject([
    413,
    { values: { text: 'Kept' }, message: expect.stringContaining('100 MB') },
  ]);
  expect(await app.sql('select id from stored_file')).toEqual([]);
  expect(findRoomFileProblem([{ name: 'a', size: 25 * 2 ** 20 }], 1000 * 2 ** 20)).toContain('1 GB');
}, 120_000);

needs('dovecot').test(
  'a mailed link is never stored, and a mailed password is moved into the room',
  async () => {
    const { app, operator, receive, dump: dumpAll } = await startFirm('SQLite');
    const key = await addKey(app);
    await app.visitor.post('/api/contact', enquiry);
    expect((await giveLink(app, 1, buyer, key, { isMailed: true })).url).toBeNull();
    const { text, messageId, subject } = app.mail.received.at(-1);
    const [url] = /http\S+\/room\/\w+/.exec(text);
    const headers = { From: buyer, Subject: subject, 'In-Reply-To': messageId };
    const quote = (words) => `\n\nOn Monday, someone wrote:\n${words.replace(/^/gm, '> ')}`;
    const password = 'The password is xylophone2026';
    await receive(
      buildMail(headers, password + quote(text)),
      buildMail(headers, `Did it arrive?${quote(password)}`),
    );
    await app.visitor.post('/api/contact', { ...enquiry, message: `My link ${url} is broken` });
    expect((await operator.post('/api/inbox/1/replies', { text: `Use ${url}` })).json().message).toContain(
      'holds a room’s link',
    );
    await expect(operator.mutate('inbox.addNote', { id: 1, text: url })).rejects.toThrow(
      'holds a room’s link',
    );
    expect(await dumpAll()).not.toContain(url.slice(-40));

    const member = await app.colleague('Sample Member', 'member');
    for (let count = 0; count < 2; count++) await member.mutate('room.moveIn', { id: 1, entryId: 1 });
    expect(await dumpAll()).not.toContain('xylophone');
    const { items } = (await member.query('room.get', { id: 1 })).open;
    expect(items).toMatchObject([{ readers: 'firm', email: buyer }]);
    expect(await decryptText(items[0].text, [key.identity])).toContain(password);
    expect((await app.stateOf(new URL(url).pathname)).room.items).toEqual([]);

    await member.mutate('room.moveIn', { id: 1, entryId: null });
    expect((await member.query('inbox.details', { id: 1 })).message.message).toBe('[Moved to the room]');
  },
);
