import { allTestsNeed } from '@postern/tooling/testing/needs';
import { base64Part, mailOf, multipart, plain, useSampleMailbox } from '../../../testing/read-sample';

allTestsNeed('dovecot');
const { read } = useSampleMailbox();

const ourId = 'Message-ID: <ref-0123456789abcdef.1@www.example.com>';
const ourHeaders = `From: contact@example.com\nTo: kept@example.org\nX-Postern: ours\n${ourId.replace(' ', '\n ')}`;
const ourMail = `${ourHeaders}\n\nThe test is delayed, and has failed for good at other@example.org.`;
const daemon = { From: 'MAILER-DAEMON@mx.example.org', Subject: 'A report' };
const recipient = (name, action, more = '') =>
  `Final-Recipient: rfc822; ${name}@example.org\nAction: ${action}\n${more}`;
const report = (status, copy = `Content-Type: message/rfc822\n\n${ourMail}`) =>
  multipart(
    'report; report-type=delivery-status',
    plain('This is the mail system.'),
    `Content-Type: message/delivery-status\n\nReporting-MTA: dns; mx.example.org\n\n${status}`,
    copy,
  );
const gone = recipient('gone', 'failed', 'Status: 5.1.1\nDiagnostic-Code: smtp; 550 5.1.1\n  No such user\n');
const noUser = ['gone@example.org', '550 5.1.1 No such user'];

test.each([
  ['a delivered recipient first', report(`${recipient('kept', 'delivered')}\n${gone}`), {}, [noUser]],
  ['a delayed recipient first, and no empty line', report(recipient('kept', 'delayed') + gone), {}, [noUser]],
  [
    'two failures',
    report(`${gone}\n${recipient('full', 'Failed', 'Status: 5.2.2')}`),
    {},
    [noUser, ['full@example.org', '5.2.2']],
  ],
  ['only a delay', report(recipient('kept', 'delayed')), {}, []],
  [
    'Exchange, with an alias',
    report(`Original-Recipient: rfc822;alias@example.org\n${gone}`),
    { From: 'postmaster@example.org', Subject: 'Unzustellbar: A test' },
    [['alias@example.org', noUser[1]]],
  ],
  [
    'Gmail, with only our headers',
    report(gone, base64Part('Content-Type: text/rfc822-headers', ourHeaders)),
    { 'X-Failed-Recipients': 'gone@example.org' },
    [noUser],
  ],
  [
    'Exim',
    plain(
      `A message that you sent could not be delivered. This is a permanent error. The following address(es) failed:\n\n  gone@example.org\n    550 5.1.1 No such user\n  full@example.org\n    mailbox is full\n\n------ This is a copy of the message, including all the headers. ------\n\n${ourMail}`,
    ),
    { 'X-Failed-Recipients': 'gone@example.org, full@example.org' },
    [noUser, ['full@example.org', 'mailbox is full']],
  ],
  [
    'Exim’s warning',
    plain(
      `A message that you sent has not yet been delivered to one or more of its recipients after more than 24 hours.\n\nThe message identifier is: 1\nThe address to which the message has not yet been delivered is:\n\n  kept@example.org\n\nNo action is required on your part. Delivery attempts will continue for some time. Eventually the mail delivery software will give up.\n\n${ourId}`,
    ),
    {},
    [],
  ],
  [
    'qmail',
    plain(
      `Hi. This is the qmail-send program.\nThis is a permanent error; I've given up.\n\n<gone@example.org>:\n550 5.1.1 No such user\n\n<slow@example.org>:\nConnection deferred. I'm not going to try again.\n\n--- Below this line is a copy of the message.\n\n${ourMail}`,
    ),
    {},
    [noUser, ['slow@example.org', "Connection deferred. I'm not going to try again."]],
  ],
  [
    'Exchange, as text',
    plain(
      `Delivery has failed to these recipients or groups:\n\nSample Buyer (gone@example.org)\nThe address was not found.\n\n550 5.1.1 No such user\n\nOriginal message headers:\n\n${ourHeaders}`,
    ),
    { From: 'postmaster@example.org', Subject: 'Undeliverable: A test' },
    [noUser],
  ],
  [
    'a sender with no address',
    plain(`It could not be delivered.\n\n${ourId}`),
    { From: '<>', Subject: 'Returned mail' },
    [[undefined, 'It could not be delivered.']],
  ],
  [
    'a failure after a delay',
    plain(`After a delay of 5 days we gave up on gone@example.org.\n\n${ourId}`),
    {},
    [['gone@example.org', 'After a delay of 5 days we gave up on gone@example.org.']],
  ],
  [
    'a failure of a mail about a delay',
    plain(`gone@example.org: 550 5.1.1 No such user\n\n${ourId}`),
    { Subject: 'Undeliverable: The delayed test' },
    [noUser],
  ],
  [
    'a temporary problem',
    plain(`There was a temporary problem with kept@example.org: 451 4.7.1 Later.\n\n${ourId}`),
    {},
    [],
  ],
  ['a success', plain(`Your message was successfully delivered to kept@example.org.\n\n${ourId}`), {}, []],
])('a report names just those who failed: %s', async (_, entity, headers, failures) => {
  const mail = await read(mailOf(entity, { ...daemon, ...headers }));
  expect(mail.kind).toBe('delivery report');
  expect(mail.report.failures.map(({ address, cause }) => [address, cause])).toEqual(failures);
  expect(mail.report.quoted).toContain(ourId);
});

test('a report that a person passes on is that person’s mail', async () => {
  const attached = `Content-Type: message/rfc822\n\n${mailOf(report(gone), daemon)}`;
  const mail = await read(
    mailOf(multipart('mixed', plain('Is this yours?'), attached), { Subject: 'Undeliverable: A test' }),
  );
  expect(mail).toMatchObject({ kind: 'personal', report: undefined });
});
