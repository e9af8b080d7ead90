import { once } from 'node:events';
import { buildMail, Dovecot } from '@postern/tooling/testing/dovecot';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { MailServer, WebhookServer } from '@postern/tooling/testing/receivers';
import { afterTest } from '../../testing/clean-up';
import { fetchWith } from '../../testing/mailed-firm';
import { enquiry } from '../../testing/samples';
import { databases, minutes, startApp } from '../../testing/test-app';

allTestsNeed('dovecot');

async function start(server) {
  afterTest(() => (server.remove ? server.remove() : server.stop()));
  return server.start();
}

const toServer = ({ port }) => ({
  host: '127.0.0.1',
  port,
  security: 'none',
  signIn: 'password',
  user: 'firm',
});

/** The owner saves on one instance, and the test watches another. */
async function startFirm(database) {
  const first = await startApp(database);
  const app = await startApp(database, {}, first.config);
  const setTime = (time) => [first, app].forEach((each) => each.setTime(time));
  setTime(Date.now() - minutes(60));
  async function save(name, input) {
    await (await first.operator()).mutate(`settings.${name}`, input);
    await app.services.settings.reload();
  }
  return {
    app,
    save,
    wait: (milliseconds) => setTime(app.now().getTime() + milliseconds),
    deliverBy: (channel) => app.services.delivery.deliverDue(channel, new AbortController().signal),
    sendThrough: (server, smtpPassword = server.password) =>
      save('saveMail', { smtp: toServer(server), smtpPassword, notifyEmail: 'operator@example.com' }),
    readFrom: (server, imapPassword = 'sample') =>
      save('saveMail', {
        imap: { ...toServer(server), user: `firm${server.port}`, folder: '' },
        imapPassword,
      }),
    listDeliveries: async () => (await app.services.deliveryLog.list({})).deliveries,
  };
}

describe.each(databases)('on %s', (database) => {
  test('mail and the webhook start, change and stop without a restart, and the queue survives', async () => {
    const { app, save, deliverBy, sendThrough, listDeliveries } = await startFirm(database);
    const [mail, oldHook, newHook] = await Promise.all(
      [new MailServer(), new WebhookServer(), new WebhookServer()].map(start),
    );
    const deliver = () => Promise.all(['mail', 'webhook'].map(deliverBy));
    const readChannels = async () => (await app.stateOf('/security')).security.notifications;
    expect(await readChannels()).toEqual([]);

    oldHook.answer = () => ({ status: 410 });
    await sendThrough(mail, 'wrong');
    await save('saveWebhook', { url: oldHook.settings.WEBHOOK_URL });
    await app.visitor.post('/api/contact', enquiry);
    await deliver();
    expect(await listDeliveries()).toMatchObject([{ state: 'failed' }, { state: 'pending', attempts: 1 }]);
    expect(await readChannels()).toEqual(['mail', 'webhook']);

    await save('saveMail', { smtp: null });
    await save('saveWebhook', { url: null });
    await deliver();
    const waiting = { state: 'pending', attempts: 1, lastError: expect.stringContaining('no longer set up') };
    expect([await listDeliveries(), await readChannels()]).toMatchObject([[waiting, waiting], []]);

    await sendThrough(mail);
    await save('saveWebhook', { url: newHook.settings.WEBHOOK_URL });
    await deliver();
    expect([mail.received, oldHook.offered, newHook.received].map(({ length }) => length)).toEqual([1, 1, 1]);
  });

  test('a change of mailbox loses and doubles no mail', async () => {
    const { app, save, wait, readFrom } = await startFirm(database);
    const one = await start(new Dovecot());
    const other = await start(new Dovecot());
    function deliver(name, ...servers) {
      wait(1000);
      const mail = buildMail({ Subject: name, From: `${name}@example.com` }, `The text of ${name}`);
      for (const server of servers) server.deliver(mail, { date: app.now() });
      wait(1000);
    }
    async function fetchLeads() {
      await fetchWith(app);
      return (await app.messages())
        .map(({ subject }) => subject)
        .sort()
        .join(' ');
    }
    deliver('old', one, other);
    await readFrom(one);
    deliver('a', one);
    expect(await fetchLeads()).toBe('a');

    deliver('b', one);
    await readFrom(other, 'wrong');
    deliver('c', one, other);
    deliver('d', other);
    expect(await fetchLeads()).toBe('a b c');
    expect((await app.services.mailbox.getStatus()).error).toContain('refused the login');
    await readFrom(other);
    expect(await fetchLeads()).toBe('a b c d');

    await save('saveMail', { imap: null });
    deliver('e', other);
    expect([await fetchLeads(), await app.services.mailbox.getStatus()]).toEqual(['a b c d', null]);
    await readFrom(other);
    expect(await fetchLeads()).toBe('a b c d e');
  });
});

test('a mail that hangs at the old server holds up no other, and goes to the new one when it fails', async () => {
  const { app, deliverBy, sendThrough, listDeliveries } = await startFirm('SQLite');
  const [slow, quick] = await Promise.all([new MailServer(), new MailServer()].map(start));
  slow.become('slow');
  await sendThrough(slow);
  await app.visitor.post('/api/contact', enquiry);
  const delivering = deliverBy('mail');
  await once(slow, 'offer');
  await sendThrough(quick);
  const arrival = once(quick, 'offer');
  await app.visitor.post('/api/contact', { ...enquiry, name: 'Another Buyer' });
  await arrival;
  slow.become('refusing');
  await delivering;
  expect(await listDeliveries()).toMatchObject(Array(2).fill({ state: 'delivered', attempts: 1 }));
  expect(quick.received).toHaveLength(2);
});
