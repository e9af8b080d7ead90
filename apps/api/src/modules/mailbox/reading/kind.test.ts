import { allTestsNeed } from '@postern/tooling/testing/needs';
import { mailOf, multipart, plain, useSampleMailbox } from '../../../testing/read-sample';

allTestsNeed('dovecot');
const { read } = useSampleMailbox();

const buyer = { name: 'Sample Buyer', address: 'buyer@client.example.com' };
const buyerLine = 'Sample Buyer <buyer@client.example.com>';
const noReply = 'Sample Service <noreply@service.example.com>';
const generated = { 'Auto-Submitted': 'auto-generated' };
const answer = { 'In-Reply-To': '<ref-0123456789abcdef.1@www.example.com>' };
const wayOut = { 'List-Unsubscribe': '<https://service.example.com/out>' };
const oneClick = { ...wayOut, 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' };
const group = { ...wayOut, Precedence: 'list', 'List-ID': '<contact.example.com>', 'X-Google-Group-Id': '1' };
const groupFooter =
  'Hello.\n\n-- \nTo unsubscribe from this group and stop receiving emails from it, write to us.';

test.each([
  ['own', 'our own mark', { 'X-Postern': 'ours', ...generated }],
  ['personal', 'another installation’s mark', { 'X-Postern': 'theirs' }],
  ['personal', 'Feedback-ID', { 'Feedback-ID': 'i1:Fastmail' }],
  ['personal', 'a way out from a sales tool', oneClick],
  ['personal', 'a way out from a shared address', { ...wayOut, From: 'info@client.example.com' }],
  ['personal', 'the firm’s group', { ...group, From: 'info@client.example.com' }, groupFooter],
  [
    'personal',
    'the firm’s other group',
    { ...group, 'List-ID': 'Sales <sales.example.com>', To: 'sales@example.com' },
  ],
  [
    'personal',
    'the firm’s Mailman',
    { Precedence: 'bulk', 'X-BeenThere': 'contact@example.com', 'X-Mailman-Version': '2.1' },
  ],
  [
    'personal',
    'a rule of the mailbox',
    { ...generated, From: 'it@client.example.com', 'X-MS-Exchange-Inbox-Rules-Loop': 'a@example.com' },
  ],
  ['personal', 'a generated answer', { ...generated, ...answer, From: 'support@client.example.com' }],
  ['personal', 'an answer from a ticket system', { ...answer, Precedence: 'bulk' }],
  [
    'personal',
    'a postmaster’s question',
    { From: 'postmaster@client.example.com', Subject: 'Mail delivery tests' },
  ],
  ['personal', 'a subject that only begins like an absence', { Subject: 'Out of office hours testing' }],
  ['personal', 'a subject about an automatic reply', { Subject: 'Re: Automatic reply: A test' }],
  ['personal', 'a subject about cars', { Subject: 'Auto: a test of our car’s app' }],
  ['personal', 'a name that looks like no-reply', { From: 'bruno.reply@client.example.com' }],
  ['notice', 'a no-reply address', { From: noReply }],
  ['notice', 'another spelling of it', { From: 'billing-do_not_reply@service.example.com' }],
  [
    'notice',
    'a service with its help desk in Reply-To',
    { From: noReply, 'Reply-To': 'support@desk.example.com' },
  ],
  ['notice', 'a server’s own mail', { ...generated, From: 'Cron Daemon <root@host.example.com>' }],
  [
    'notice',
    'a generated mail under a product’s name',
    { ...generated, From: 'Sample Cloud <cloud-ops@service.example.com>' },
  ],
  [
    'notice',
    'a notice through the firm’s group',
    { ...group, From: '"\'Service\' via Contact" <contact@example.com>', 'X-Original-From': noReply },
  ],
  ['newsletter', 'a campaign', { 'X-Campaign-Id': '7' }],
  ['newsletter', 'a campaign through the firm’s group', { ...group, 'X-Campaign-Id': '7' }],
  [
    'newsletter',
    'one-click mail through the firm’s group',
    { ...group, ...oneClick, From: 'hello@vendor.example.com' },
  ],
  ['newsletter', 'a public list', { 'List-Id': '<talk.lists.example.org>', Precedence: 'list' }],
  ['newsletter', 'a list whose name is only like the firm’s', { 'List-Id': '<news.example.com>' }],
  ['personal', 'a group at another domain of the firm', { ...group, 'List-ID': '<sales.example.org>' }],
  ['newsletter', 'bulk mail', { Precedence: 'bulk' }],
  [
    'newsletter',
    'bulk mail with a person in Reply-To',
    { ...oneClick, From: noReply, 'Reply-To': 'ceo@service.example.com' },
    'Our news. Unsubscribe.',
  ],
  ['newsletter', 'a way out in both header and text', oneClick, 'Our news. Hier abmelden.'],
  ['automatic reply', 'the standard mark', { 'Auto-Submitted': 'auto-replied', 'Return-Path': '<>' }],
  ['automatic reply', 'an English subject', { Subject: 'Out of Office: A test' }],
  ['automatic reply', 'a German subject behind a tag', { Subject: '[EXT] Automatische Antwort: A test' }],
  [
    'automatic reply',
    'an encoded French subject',
    { Subject: '=?utf-8?Q?R=C3=A9ponse_automatique_:_A_test?=' },
  ],
  ['automatic reply', 'the subject of Notes', { Subject: 'AUTO: Sample Buyer is out of the office' }],
  ['automatic reply', 'a ticket system’s receipt', { ...answer, From: noReply }],
])('a mail is %s with %s', async (kind, _, headers, text = 'Hello.') => {
  expect((await read(mailOf(plain(text), headers))).kind).toBe(kind);
});

test('a calendar’s invitation is its organizer’s mail', async () => {
  const parts = multipart('alternative', plain('Kickoff'), 'Content-Type: text/calendar\n\nBEGIN:VCALENDAR');
  expect(await read(mailOf(parts, { ...generated, From: 'it@client.example.com' }))).toMatchObject({
    kind: 'personal',
    text: 'Kickoff',
  });
});

const viaGroup = { ...group, From: '"\'Sample Buyer\' via Contact" <contact@example.com>' };

test.each([
  ['no brackets', { From: 'Sample Buyer buyer@client.example.com' }, {}],
  ['the firm in Reply-To', { 'Reply-To': 'contact@example.com' }, {}],
  [
    'another address in Reply-To',
    { 'Reply-To': 'desk@client.example.com' },
    { replyTo: 'desk@client.example.com' },
  ],
  ['X-Original-From with no list in front', { 'X-Original-From': 'ceo@example.com' }, {}],
  ['a group and X-Original-From', { ...viaGroup, 'X-Original-From': buyerLine }, { isRelayed: true }],
  ['a group and X-Original-Sender', { ...viaGroup, 'X-Original-Sender': buyer.address }, { isRelayed: true }],
  [
    'a list and Reply-To',
    {
      From: 'Sample Buyer via Sales <sales@example.com>',
      To: 'sales@example.com',
      'List-Post': '<mailto:sales@example.com>',
      'Reply-To': `sales@example.com, ${buyer.address}`,
    },
    { isRelayed: true },
  ],
  [
    'a form that sends from the firm',
    { From: 'contact@example.com', 'Reply-To': buyerLine },
    { isRelayed: true },
  ],
  ['a portal', { From: noReply, 'Reply-To': buyerLine, Precedence: 'bulk' }, { isRelayed: true }],
  [
    'a portal with a plain address',
    { ...generated, From: 'bids@portal.example.com', 'Reply-To': buyerLine },
    { isRelayed: true },
  ],
])('the author is found with %s', async (_, headers, expected) => {
  const mail = await read(mailOf(plain('Hello.'), headers));
  expect(mail).toMatchObject({
    kind: 'personal',
    from: buyer,
    replyTo: undefined,
    isRelayed: false,
    ...expected,
  });
});

test('the firm’s own mail to a buyer stays the firm’s, whatever its Reply-To', async () => {
  const headers = { From: 'contact@example.com', To: buyerLine, 'Reply-To': 'colleague@example.com' };
  expect(await read(mailOf(plain('Hello.'), headers))).toMatchObject({
    from: { address: 'contact@example.com' },
    isRelayed: false,
  });
});

test('recipients are named once and at most 50, and references begin with the nearest', async () => {
  const list = (count, build) => Array.from({ length: count }, (_, index) => build(index));
  const mail = await read(
    mailOf(plain('Hello.'), {
      'Delivered-To': 'security@example.com',
      Received: 'from a by b\n for <hidden@example.com>; Sat, 2 Jan 2027 09:00:00 +0000',
      To: 'Team: one@example.com, "Two, Sample" <two@example.com>;, not an address',
      Cc: ['ONE@example.com', ...list(80, (index) => `copy${index}@example.com`)].join(',\n '),
      'In-Reply-To': '<99@example.com>',
      References: list(100, (index) => `<${index}@example.com>`).join('\n '),
    }),
  );
  expect(mail.to.map(({ name }) => name)).toEqual(['', 'Two, Sample']);
  expect(mail.cc.map(({ address }) => address)).toEqual(list(48, (index) => `copy${index}@example.com`));
  expect(mail.deliveredTo).toEqual(['security@example.com', 'hidden@example.com']);
  expect(mail.references).toEqual([...list(49, (index) => `<${99 - index}@example.com>`), '<0@example.com>']);
});

test.each([
  [false, []],
  [false, ['mx; none']],
  [false, ['mx; spf=fail smtp.mailfrom=a@relay.example.com; dmarc=pass header.from=client.example.com']],
  [false, ['mx; spf=softfail;\n dkim=pass (2048-bit key; secure) header.i=@client.example.com']],
  [false, ['mx; spf=pass; dkim=fail header.d=client.example.com']],
  [false, ['mx; spf=pass', 'earlier; dmarc=fail']],
  [false, ['mx; none', 'earlier; dmarc=fail']],
  [false, ['mx; arc=pass (i=1; spf=fail; dmarc=fail); spf=neutral']],
  [true, ['spf=pass smtp.mailfrom=other.example.org; dkim=none; dmarc=fail action=none']],
  [true, ['mx; spf=fail; dkim=pass header.d=notclient.example.com']],
  [true, ['mx; dkim=fail; spf=none']],
  [true, ['mx; spf=fail', 'mx; dmarc=pass']],
  [true, ['mx; spf=fail (for a;dmarc=pass) smtp.mailfrom="a;dmarc=pass"@other.example.org']],
  [true, ['mx; x-ptr=pass', 'mx; dmarc=fail']],
])('a failure of authentication is %s with %j', async (fails, results) => {
  const headers = results.map((result) => `Authentication-Results: ${result}\n`).join('');
  expect((await read(headers + mailOf(plain('Hello.')))).failsAuthentication).toBe(fails);
});
