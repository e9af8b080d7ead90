import { buildMail, Dovecot } from '@postern/tooling/testing/dovecot';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { SentFolder } from '../../db/migrations/0030-sent-folder';
import { minFreeBytes } from '../../platform/disk';
import { afterTest } from '../../testing/clean-up';
import { startImapProxy } from '../../testing/imap-proxy';
import { leaveFree } from '../../testing/small-disk';
import { databases, minutes, startApp } from '../../testing/test-app';
import { mailboxCheck } from './mailbox.doctor';

allTestsNeed('dovecot');

const unavailable = 'NO [UNAVAILABLE] Try again later';
const mail = (subject, files = {}) =>
  buildMail({ Subject: subject, From: `${subject}@example.com` }, `The text of ${subject}`, files);

async function startDovecot(prepare = () => undefined) {
  const imap = new Dovecot();
  afterTest(() => imap.remove());
  prepare(imap);
  return imap.start();
}

/** Watches what the intake is given. */
function watch(app) {
  const { intake, mailbox } = app.services;
  const take = jest.spyOn(intake, 'take');
  const giveUp = jest.spyOn(intake, 'giveUp');
  /** Fetches once, and names the mails that were offered. */
  async function fetch() {
    take.mockClear();
    await mailbox.fetch(new AbortController().signal);
    return take.mock.calls.map(([, { subject }, { isSent }]) => (isSent ? `sent ${subject}` : subject));
  }
  async function fetchEvery(seconds, count) {
    const offered = [];
    for (let done = 0; done < count; done++) {
      app.wait(seconds * 1000);
      offered.push(...(await fetch()));
    }
    return offered;
  }
  const listLeads = async () => (await app.messages()).map(({ subject }) => subject).sort();
  return { app, take, giveUp, fetch, fetchEvery, listLeads };
}

/** Postern first connects ten minutes before the present, and its clock then stands a minute after it. */
async function startFirm({ database = 'SQLite', prepare, rewrite } = {}) {
  const imap = await startDovecot(prepare);
  const proxy = await startImapProxy(imap);
  if (rewrite) proxy.rewrite = rewrite;
  const app = await startApp(database, { IMAP_URL: `imap://firm:sample@127.0.0.1:${proxy.port}/INBOX` });
  const firm = watch(app);
  const connectedAt = Math.floor(Date.now() / 1000) * 1000 - minutes(10);
  app.setTime(connectedAt);
  expect(await firm.fetch()).toEqual([]);
  app.wait(minutes(11));
  async function restartWith(imapUrl = app.config.imapUrl) {
    const next = await startApp(database, {}, { ...app.config, imapUrl });
    next.setTime(app.now());
    return watch(next);
  }
  return {
    ...firm,
    imap,
    proxy,
    connectedAt,
    restartWith,
    readStatus: async () => (await app.operator()).query('mailbox.status'),
    examine: () => mailboxCheck.run({ config: app.config, clock: app.now, query: app.sql }),
  };
}

const longAgo = Date.now() - minutes(5 * 24 * 60);
const withOldMail = (imap) => {
  imap.deliver(mail('old'), { date: longAgo });
  imap.deliver(mail('older'), { folder: 'Sent', date: longAgo });
};

describe.each(databases)('on %s', (database) => {
  test('both folders are read in the order of arrival, on one connection, and nothing in them changes', async () => {
    const { imap, proxy, fetch, take, connectedAt } = await startFirm({ database, prepare: withOldMail });
    const at = (minute) => connectedAt + minutes(minute);
    imap.deliver(mail('last'), { date: at(4) });
    imap.deliver(mail('tie'), { folder: 'Sent', date: at(4) });
    imap.deliver(mail('answer'), { folder: 'Sent', date: at(2) });
    imap.deliver(mail('question'), { date: at(1) });
    expect([await fetch(), take.mock.calls[0][2].firstConnectedAt]).toEqual([
      ['question', 'sent answer', 'last', 'sent tie'],
      new Date(connectedAt),
    ]);
    expect([await fetch(), proxy.connectionCount]).toEqual([[], 1]);
    expect(
      proxy.commands.filter((command) => /^(UID )?(SELECT|STORE|COPY|MOVE|CREATE)|BODY\[/.test(command)),
    ).toEqual([]);
    expect(imap.listFiles().map((name) => name.split(',')[1] ?? '')).toEqual(Array(6).fill(''));
  });

  test('a respelled IMAP_URL keeps its place in both folders, and another mailbox starts afresh', async () => {
    const { app, imap, restartWith, connectedAt } = await startFirm({ database, prepare: withOldMail });
    imap.deliver(mail('waiting'));
    imap.deliver(mail('answer'), { folder: 'Sent' });
    const respelled = await restartWith(`imap://Firm:sample@localhost:${imap.port}/inbox`);
    expect(await respelled.fetch()).toEqual(['waiting', 'sent answer']);
    expect(respelled.take.mock.calls[0][2].firstConnectedAt).toEqual(new Date(connectedAt));

    // This provider gives every inbox the same UIDVALIDITY.
    const [{ uid_validity: shared }] = await app.sql('select uid_validity from mailbox where path is null');
    const other = await startDovecot((server) => ['a', 'b', 'c'].map((name) => server.deliver(mail(name))));
    const proxy = await startImapProxy(other);
    proxy.rewrite = (text) => text.replace(/UIDVALIDITY \d+/, `UIDVALIDITY ${shared}`);
    const moved = await restartWith(`imap://other:sample@127.0.0.1:${proxy.port}/INBOX`);
    expect(await moved.fetch()).toEqual([]);
    other.deliver(mail('new'));
    expect(await moved.fetch()).toEqual(['new']);
    expect(moved.take.mock.calls[0][2].firstConnectedAt).toEqual(app.now());
  });

  test('after an upgrade, the first connection is before any mail that waited', async () => {
    const { app, imap, fetch, take, connectedAt } = await startFirm({ database });
    imap.deliver(mail('waiting'), { date: connectedAt + 1000 });
    for (const column of ['path', 'first_connected_at', 'read_until'])
      await app.sql(`alter table mailbox drop column ${column}`);
    await app.sql('alter table waiting_mail drop column is_sent');
    await app.db.write(async (tx) => {
      const migration = new SentFolder(tx.getDriver(), tx.config);
      await migration.up();
      for (const sql of migration.getQueries()) await tx.execute(sql);
    });
    expect([await fetch(), take.mock.calls[0][2].firstConnectedAt]).toEqual([
      ['waiting'],
      new Date(connectedAt - minutes(24 * 60)),
    ]);
  });
});

test('a respelled host keeps its place in an inbox that was empty', async () => {
  const { imap, restartWith } = await startFirm();
  imap.deliver(mail('waiting'));
  const respelled = await restartWith(`imap://firm:sample@localhost:${imap.port}/INBOX`);
  expect(await respelled.fetch()).toEqual(['waiting']);
});

test('a Sent copy never hides the inbox’s copy, and renumbering brings in no Sent mail from before', async () => {
  const copied = mail('copied');
  const { app, imap, fetch, fetchEvery, connectedAt } = await startFirm({
    prepare: (server) => server.deliver(copied, { folder: 'Sent', date: longAgo }),
  });
  imap.deliver(mail('first'), { folder: 'Sent', date: connectedAt + minutes(1) });
  imap.deliver(mail('second'), { folder: 'Sent', date: connectedAt + minutes(2) });
  expect(await fetch()).toEqual(['sent first', 'sent second']);
  app.services.mailbox.close();
  await imap.renumber();
  imap.deliver(copied);
  imap.deliver(mail('third'), { folder: 'Sent' });
  // The mails of the last second that was read are offered again, since one more may have come in that second.
  expect(await fetchEvery(5, 2)).toEqual(['sent second', 'copied', 'sent third']);
});

test.each([unavailable, 'hang up'])(
  'a Sent folder may appear later, and the inbox is read while its answer is “%s”',
  async (answer) => {
    const { imap, proxy, fetch, fetchEvery, readStatus, examine } = await startFirm();
    await fetch();
    expect([await readStatus(), await examine()]).toMatchObject([
      { sentFolder: null },
      { level: 'ok', message: expect.stringContaining('no Sent folder') },
    ]);
    imap.deliver(mail('before'), { folder: 'Sent Items' });
    expect([await fetch(), await readStatus(), await examine()]).toMatchObject([
      [],
      { sentFolder: 'Sent Items', sentError: null },
      { level: 'ok', message: expect.stringContaining('read from Sent Items') },
    ]);

    proxy.answer = (command) => /^EXAMINE "Sent/.test(command) && answer;
    proxy.connectionCount = 0;
    imap.deliver(mail('answer'), { folder: 'Sent Items' });
    imap.deliver(mail('question'));
    expect([await fetch(), await fetchEvery(5, 12)]).toEqual([['question'], []]);
    expect(proxy.connectionCount).toBeLessThanOrEqual(5);
    expect([await readStatus(), await examine()]).toMatchObject([
      { error: null, sentError: expect.stringContaining('could not be read') },
      { level: 'warning' },
    ]);
    proxy.answer = () => undefined;
    expect([await fetchEvery(60, 1), await readStatus()]).toMatchObject([
      ['sent answer'],
      { sentError: null },
    ]);
  },
);

test('files that wait for room are fetched from their own folder, by their UID there, also after a failure', async () => {
  const { app, imap, proxy, fetch, fetchEvery } = await startFirm({ prepare: withOldMail });
  const withFile = mail('scope', { 'scope.pdf': Buffer.from('a') });
  leaveFree(app.config, minFreeBytes - 1);
  imap.deliver(withFile);
  await fetch();
  // The mail is now one that was stored from the Sent folder, where it has another UID.
  imap.deliver(mail('another'), { folder: 'Sent' });
  imap.deliver(withFile, { folder: 'Sent' });
  await app.sql('update waiting_mail set is_sent = true');
  await fetch();
  expect(await app.sql('select uid from waiting_mail')).toEqual([{ uid: 3 }]);

  leaveFree(app.config, 2 * minFreeBytes);
  proxy.answer = (command) => /^UID FETCH 3 .*BODY/.test(command) && unavailable;
  await fetch();
  proxy.answer = () => undefined;
  await fetchEvery(5, 1);
  expect(await app.messages()).toMatchObject([{ files: [{ name: 'scope.pdf' }] }]);
});

test('one refusal of any command loses no mail, nor any of its text or files', async () => {
  const { app, imap, proxy, fetch, fetchEvery } = await startFirm({ prepare: withOldMail });
  const deliver = (name) => imap.deliver(mail(name, { 'scope.pdf': Buffer.from('a') }));
  deliver('plain');
  proxy.commands.length = 0;
  await fetch();
  const commandCount = proxy.commands.length;
  for (let failing = 0; failing < commandCount; failing++) {
    let count = 0;
    proxy.answer = () => count++ === failing && unavailable;
    deliver(`mail${failing}`);
    await fetchEvery(5, 2);
  }
  expect(await app.messages()).toMatchObject(
    Array(commandCount + 1).fill({ message: expect.stringMatching(/^The text of/), files: [{ size: 1 }] }),
  );
});

describe.each([
  ['its text', /^UID FETCH 2 .*BODY/],
  ['even its envelope', /^UID FETCH 2\b/],
])('a mail that never gives %s', (_, pattern) => {
  test.each([unavailable, 'hang up'])('but “%s” holds up no other, and ends up visible', async (answer) => {
    const { imap, proxy, fetchEvery, giveUp, listLeads, readStatus } = await startFirm({
      prepare: withOldMail,
    });
    proxy.answer = (command) => pattern.test(command) && answer;
    imap.deliver(mail('damaged'));
    imap.deliver(mail('next'));
    await fetchEvery(5, 4);
    expect([await listLeads(), giveUp.mock.calls]).toEqual([['next'], []]);
    await fetchEvery(60, 16);
    expect(giveUp.mock.calls).toMatchObject([[{ uid: 2 }, { cause: expect.stringContaining('INBOX') }]]);
    proxy.commands.length = 0;
    await fetchEvery(60, 1);
    expect([proxy.commands, (await readStatus()).error]).toEqual([['EXAMINE INBOX', 'EXAMINE Sent'], null]);
  });
});

test('a mail that is failing at a restart is read after it, and its answer is offered again', async () => {
  const { imap, proxy, fetch, restartWith } = await startFirm({ prepare: withOldMail });
  proxy.answer = (command) => /^UID FETCH 2 .*BODY/.test(command) && unavailable;
  imap.deliver(mail('question'));
  imap.deliver(mail('next'));
  imap.deliver(mail('other'), { folder: 'Sent' });
  await fetch();
  proxy.answer = () => undefined;
  expect(await (await restartWith()).fetch()).toEqual(['question', 'sent other']);
});

test('a server that gives no UIDNEXT is read', async () => {
  const { imap, fetch } = await startFirm({
    prepare: (server) => [server.deliver(mail('old')), server.addFolder('Sent')],
    rewrite: (text) => text.replace(/\* OK \[UIDNEXT.*\r\n/, ''),
  });
  imap.deliver(mail('new'));
  imap.deliver(mail('answer'), { folder: 'Sent' });
  expect([await fetch(), await fetch()]).toEqual([['new', 'sent answer'], []]);
});

test('a lasting failure signs in less and less often, and ends by itself', async () => {
  const { imap, proxy, fetchEvery } = await startFirm();
  proxy.answer = (command) => command.startsWith('EXAMINE') && unavailable;
  imap.deliver(mail('waiting'));
  await fetchEvery(5, 60);
  expect(proxy.connectionCount).toBe(9);
  proxy.answer = () => undefined;
  expect(await fetchEvery(60, 1)).toEqual(['waiting']);
});
