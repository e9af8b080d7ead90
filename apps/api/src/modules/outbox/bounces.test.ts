import { MailServer } from '@postern/tooling/testing/receivers';
import { system } from '../../platform/actor';
import { namesReportNotice } from '../../platform/notification';
import { backedUp, backupsOf } from '../../testing/backups';
import { startNotifiedApp } from '../../testing/notified-app';
import { databases, startApp, testConfig } from '../../testing/test-app';

const mail = { subject: 'Sample', text: 'Sample' };
const enqueue = (app, content) =>
  app.db.write(async (tx) => app.services.outbox.enqueue(tx, { type: 'a', label: 'A', mail, ...content }));
const readBounceProblem = async (app) => (await app.services.deliveryLog.getStatus()).mail.bounceProblem;

/** No job runs in these tests, so nothing connects to the mailbox. */
const withMailbox = (login, folder = '') => ({
  MAIL_FROM: 'site@firm.example.com',
  CONTACT_EMAIL: 'hello@firm.example.com',
  IMAP_URL: `imap://${encodeURIComponent(login)}:sample@127.0.0.1/${folder}`,
});

test.each([
  ['no mailbox', { MAIL_FROM: 'site@firm.example.com' }, 'site'],
  ['a mailbox in the domain', withMailbox('contact@firm.example.com'), 'contact'],
  ['a login that is no address', withMailbox('contact'), 'hello'],
  ['a mailbox at another domain', withMailbox('firm@other.example'), 'hello'],
  ['a folder of someone’s mailbox', withMailbox('robin@firm.example.com', 'Leads'), 'hello'],
])('with %s, bounces go to the right address and From stays', async (_case, settings, name) => {
  const app = await startNotifiedApp('SQLite', () => settings);
  await app.sendTestBy('mail');
  await app.services.outbox.channels.sendMailNow(mail);
  const from = { value: [{ address: 'site@firm.example.com' }] };
  expect(app.mail.received).toMatchObject([
    { from, sender: `${name}@firm.example.com` },
    { from, sender: 'site@firm.example.com' },
  ]);
  expect(await readBounceProblem(app)).toBeNull();
});

test('no address at another domain is used as the sender, and the status and Today say where bounces go', async () => {
  const settings = { ...withMailbox('firm@other.example'), CONTACT_EMAIL: 'firm@other.example' };
  const app = await startNotifiedApp('SQLite', () => settings);
  await app.sendTestBy('mail');
  expect(app.mail.received).toMatchObject([{ sender: 'site@firm.example.com' }]);
  expect(await readBounceProblem(app)).toContain('bounces go to site@firm.example.com');
  const { rows } = await app.services.today.list({ isMine: true, limit: 20 }, system);
  expect(rows.find(({ title }) => title === 'Bounces may go unseen').text).toBe(await readBounceProblem(app));
});

test.each(['onMailFrom', 'onRcptTo', 'onData'])(
  'a provider that refuses another sender at %s gets the mail from MAIL_FROM, until a test finds it allowed',
  async (step) => {
    const app = await startNotifiedApp('SQLite', () => withMailbox('contact@firm.example.com'));
    const { server } = app.mail;
    const accept = server[step];
    let refusals = 0;
    server[step] = (subject, session, done) => {
      const { address } = session.envelope.mailFrom || subject;
      if (address.startsWith('site@')) return accept(subject, session, done);
      refusals++;
      subject.resume?.();
      done(Object.assign(new Error('5.7.1 Sender address rejected'), { responseCode: 553 }));
    };
    for (let count = 0; count < 2; count++) {
      await enqueue(app);
      await app.deliver();
    }
    expect([refusals, await readBounceProblem(app)]).toEqual([
      1,
      expect.stringContaining('does not send for contact@firm.example.com'),
    ]);

    server[step] = accept;
    await app.services.outbox.channels.sendTestMail(mail, AbortSignal.timeout(30_000));
    expect(app.mail.received.map(({ sender }) => sender.split('@')[0])).toEqual(['site', 'site', 'contact']);
    expect(await readBounceProblem(app)).toBeNull();
  },
);

test('an unknown recipient is not blamed on the sender', async () => {
  const app = await startNotifiedApp('SQLite', () => withMailbox('contact@firm.example.com'));
  app.mail.refused.set('operator@example.com', 550);
  expect(await app.sendTestBy('mail')).toMatchObject({ state: 'failed' });
  expect([app.mail.asked.length, await readBounceProblem(app)]).toEqual([1, null]);
});

describe.each(databases)('on %s', (database) => {
  test('a notice is found by its Message-ID, and once it has bounced can only be dismissed', async () => {
    const app = await startNotifiedApp(database);
    const { outbox, delivery } = app.services;
    for (const isAboutReport of [false, true]) {
      await enqueue(app, { messageId: 7, isAboutReport });
      await app.deliver();
    }
    const mailIds = app.mail.received.map(({ messageId }) => messageId);
    expect(mailIds.map((id) => namesReportNotice(`References: ${id}`))).toEqual([false, true]);
    const find = (ids) => app.db.read((em) => outbox.findNotice(em, ids));
    expect([await find([]), await find(['<other@example.com>', ...mailIds.toReversed()])]).toEqual([
      undefined,
      { id: 2, messageId: 7 },
    ]);

    const bounce = () => app.db.write((tx) => outbox.markBounced(tx, 2, '550 Mailbox full'));
    await bounce();
    await expect(outbox.retry(2)).rejects.toThrow('dismiss it');
    await delivery.resume();
    await app.deliver();
    expect([app.mail.offered.length, (await app.deliveries())[1]]).toMatchObject([
      2,
      { state: 'failed', canRetry: false, lastError: 'It came back: 550 Mailbox full' },
    ]);
    await outbox.dismiss(2);
    await bounce();
    expect((await app.services.deliveryLog.getStatus()).troubled).toBe(0);
  });

  test('the mark on a mail is known to every instance and after a restore elsewhere, but to no other installation', async () => {
    const app = await startNotifiedApp(database);
    const second = await startApp(database, {}, app.config);
    await app.sendTestBy('mail');
    const mark = app.mail.received[0].headers.get('x-postern');
    const target = testConfig(database);
    await backupsOf(target).restore(await backedUp(app), false);
    const apps = [app, second, await startApp(database, {}, target), await startApp(database)];
    expect(apps.map(({ services }) => services.outbox.channels.isOwnMark(mark))).toEqual([
      true,
      true,
      true,
      false,
    ]);
    expect(app.services.outbox.channels.isOwnMark('1')).toBe(false);
  });

  test('a mail over the server’s SIZE fails with the limit, which is then known after a restart', async () => {
    const app = await startNotifiedApp(database, undefined, { mail: new MailServer({ size: 2 ** 20 }) });
    const findProblem = ({ db, services }, fileBytes) =>
      db.read((em) => services.outbox.channels.findSizeProblem(em, { textBytes: 100, fileBytes }));
    expect(await findProblem(app, 800_000)).toBeUndefined();
    const personal = { senderName: '', to: ['buyer@example.com'], cc: [] };
    await enqueue(app, {
      mail: { ...mail, personal: { ...personal, files: [{ name: 'a', size: 800_000 }] } },
    });
    await app.deliver();
    const namesLimit = expect.stringContaining('up to 1 MB');
    expect(await app.deliveries()).toMatchObject([{ state: 'failed', lastError: namesLimit }]);

    const restarted = await startApp(database, {}, app.config);
    expect([await findProblem(restarted, 750_000), await findProblem(restarted, 800_000)]).toEqual([
      undefined,
      namesLimit,
    ]);
    app.mail.server.options.size = 2 ** 21;
    await app.sendTestBy('mail');
    expect([await findProblem(restarted, 800_000), await findProblem(restarted, 1_600_000)]).toEqual([
      undefined,
      expect.stringContaining('up to 2 MB'),
    ]);
  });
});
