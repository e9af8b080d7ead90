import { buildMail, Dovecot } from '@postern/tooling/testing/dovecot';
import { system } from '../platform/actor';
import { afterTest } from './clean-up';
import { startNotifiedApp } from './notified-app';
import { enquiry } from './samples';

export const fetchWith = (app) => app.services.mailbox.fetch(new AbortController().signal);

/** Starts a server that reads a real mailbox with a Sent folder, and sends through a real mail server. */
export async function startFirm(database, earlierMails = [], settings = {}) {
  const imap = new Dovecot();
  afterTest(() => imap.remove());
  imap.addFolder('Sent');
  for (const mail of earlierMails) imap.deliver(mail);
  await imap.start();
  const app = await startNotifiedApp(database, () => ({ ...imap.settings, ...settings }));
  app.setTime(Date.now());
  await fetchWith(app);
  const operator = await app.operator();

  async function receiveWith(options, ...mails) {
    for (const mail of mails) {
      app.wait(1000);
      imap.deliver(mail, { date: app.now(), ...options });
    }
    await fetchWith(app);
    return (await app.messages()).reverse();
  }
  /** Replies to a message, and gives the mail as it was sent. */
  async function send(id, fields, by = operator) {
    app.wait(1000);
    const answer = await by.post(`/api/inbox/${id}/replies`, fields);
    expect(answer.json()).toEqual({ success: true });
    await app.deliver();
    return app.mail.received.findLast(({ messageId }) => /^<(?:ref|sec)-/.test(messageId));
  }
  return {
    app,
    imap,
    operator,
    send,
    receiveWith,
    receive: (...mails) => receiveWith({}, ...mails),
    /** Answers a form's inquiry, and gives the mail as the buyer got it. */
    async reply() {
      await app.visitor.post('/api/contact', enquiry);
      return send(1, { text: 'When would suit you?' });
    },
    read: (id) => operator.query('inbox.details', { id }),
    readStatus: () => operator.query('mailbox.status'),
    listOther: async () => (await app.services.inbox.list({ folder: 'other' }, system)).messages.reverse(),
    /** Gives all the text that the database holds, with that of its files. */
    async dump() {
      await app.services.inbox.indexer.catchUp();
      const rows = [];
      for (const table of app.db.schema.keptTables) rows.push(...(await app.sql(`select * from "${table}"`)));
      const toText = (value) => (value instanceof Uint8Array ? Buffer.from(value).toString() : String(value));
      return rows.flatMap(Object.values).map(toText).join('\n').toLowerCase();
    },
  };
}

/** Builds a delivery report that says of each address, by its action, what became of a mail. */
export function buildBounce({ raw }, actions) {
  const recipients = Object.entries(actions).map(
    ([address, action]) =>
      `Final-Recipient: rfc822; ${address}\nAction: ${action}\nDiagnostic-Code: smtp; 550 5.1.1\n  No such user`,
  );
  const parts = [
    '\nThis is the mail system.',
    `Content-Type: message/delivery-status\n\nReporting-MTA: dns; mx.example.com\n\n${recipients.join('\n\n')}`,
    `Content-Type: message/rfc822\n\n${raw}`,
  ];
  const headers = {
    'Content-Type': 'multipart/report; boundary=report; report-type=delivery-status',
    From: 'MAILER-DAEMON@example.com',
    'Return-Path': '<>',
  };
  return buildMail(headers, `${parts.map((part) => `--report\n${part}\n`).join('')}--report--`);
}
