import { text } from 'node:stream/consumers';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { base64Part, html, mailOf, multipart, plain, useSampleMailbox } from '../../../testing/read-sample';

allTestsNeed('dovecot');
const { read } = useSampleMailbox();

const buyer = { name: 'Sample Buyer', address: 'buyer@client.example.com' };
const from = 'Sample Buyer <buyer@client.example.com>';
const to = 'Sample Colleague <colleague@example.com>';
const words = 'Please quote.\n\n> An earlier line\nCc: nobody@example.org';
const outlook = `From: ${from}\nSent: Monday, January 4, 2027 9:00 AM\nTo: ${to}\nSubject: Our API\n\n${words}`;
const gmail = `---------- Forwarded message ---------\nFrom: ${from}\nDate: Mon, Jan 4, 2027 at 9:00 AM\nSubject: Our API\nTo: ${to}\n\n\n${words}`;
const quote = (lines) => lines.replace(/^/gm, '> ');
const send = (Subject, entity) => read(mailOf(entity, { From: to, Subject }));

test.each([
  ['Gmail', 'Fwd: Our API', gmail],
  ['Gmail, under a new subject', 'A lead', gmail],
  ['Gmail, wrapped', 'fwd: Re: Our API', gmail.replace('<buyer', '<\nbuyer')],
  ['Outlook', '[EXT] FW: Our API', outlook],
  ['Outlook on the web', 'Fw: Our API', `${'_'.repeat(32)}\n${outlook}`],
  [
    'old Outlook',
    'FW: Our API',
    `-----Original Message-----\n${outlook.replace(/<(buyer.*)>/, '[mailto:$1]')}`,
  ],
  ['Outlook, with links', 'FW: Our API', outlook.replace(/<(buyer.*)>/, '<$1<mailto:$1>>')],
  [
    'German Outlook',
    'WG: Our API',
    `Von: ${from}\nGesendet: Montag, 4. Januar 2027 09:00\nAn: ${to}\nBetreff: Our API\n\n${words}`,
  ],
  [
    'Danish Outlook',
    'VS: Our API',
    `Fra: ${from}\nSendt: 4. januar 2027 09:00\nTil: ${to}\nEmne: Our API\n\n${words}`,
  ],
  [
    'Chinese Outlook',
    '转发: Our API',
    `发件人: ${from}\n发送时间: 2027年1月4日 9:00\n收件人: ${to}\n主题: Our API\n\n${words}`,
  ],
  [
    'Apple Mail',
    'Fwd: Our API',
    quote(
      `Begin forwarded message:\n\nFrom: ${from}\nSubject: Our API\nDate: January 4, 2027 at 09:00\nTo: ${to}\n\n${words}`,
    ),
  ],
  [
    'an iPhone',
    'Fwd: Our API',
    `Begin forwarded message:\n\n${quote(`From: ${from}\nDate: January 4, 2027 at 09:00\nTo: ${to}\nSubject: Our API\n\n${words}`)}`,
  ],
  [
    'Thunderbird',
    'Fwd: Our API',
    `-------- Forwarded Message --------\nSubject: \tOur API\nDate: \tMon, 4 Jan 2027 09:00:00 +0100\nFrom: \t${from}\nTo: \t${to}\n\n\n\n${words}`,
  ],
])('a forward gives its first sender and their words: %s', async (_, subject, body) => {
  expect((await send(subject, plain(`For you.\n\n${body}`))).forward).toEqual({
    from: buyer,
    to: [{ name: 'Sample Colleague', address: 'colleague@example.com' }],
    cc: [],
    subject: 'Our API',
    text: words,
    comment: 'For you.',
  });
});

test('a forward in HTML alone, with no comment, keeps the people in Cc', async () => {
  const head = `<b>From:</b> Buyer, Sample &lt;<a href="mailto:${buyer.address}">${buyer.address}</a>&gt;<br><b>Sent:</b> 4 January 2027 09:00<br><b>To:</b> Sample Colleague<br><b>Cc:</b> a@example.org; Lawyer, Sample &lt;b@example.org&gt;<br><b>Subject:</b> Our API`;
  expect(
    (await send('FW: Our API', html(`<hr><div>${head}</div><div>Please quote.</div>`))).forward,
  ).toMatchObject({
    from: { name: 'Buyer, Sample', address: buyer.address },
    cc: [{ address: 'a@example.org' }, { name: 'Lawyer, Sample', address: 'b@example.org' }],
    text: 'Please quote.',
    comment: '',
  });
});

const attached = `Content-Type: message/rfc822\n\n${mailOf(
  multipart(
    'mixed',
    plain('Please quote.'),
    base64Part('Content-Type: application/pdf; name=scope.pdf', '%PDF-'),
  ),
  { Subject: 'Our API', 'Message-ID': '<first@client.example.com>' },
)}`;

test('a forward as an attachment brings its files along', async () => {
  const { forward, files } = await send('Fwd: Our API', multipart('mixed', plain('For you.'), attached));
  expect(forward).toMatchObject({
    from: buyer,
    subject: 'Our API',
    text: 'Please quote.',
    comment: 'For you.',
    mailId: '<first@client.example.com>',
  });
  expect(files.map(({ name, isOriginal }) => [name, isOriginal])).toEqual([
    ['scope.pdf', false],
    ['forwarded.eml', true],
  ]);
  expect(await text(files[0].read())).toBe('%PDF-');
});

test.each([
  ['RE: Our API', plain(`Yes.\n\n${'_'.repeat(32)}\n${outlook}`)],
  ['Our API', plain(`Yes.\n\n${outlook}`)],
  ['Re: Fwd: Our API', plain(`Yes.\n\n${quote(gmail)}`)],
  ['Our API', plain(`Yes.\n\nOn Jan 4, 2027, at 10:00, ${to} wrote:\n${quote(gmail)}`)],
  [
    'VS: Our API',
    plain(`Kyllä.\n\nLähettäjä: ${from}\nLähetetty: 4. tammikuuta 2027 9.00\nAihe: Our API\n\n${words}`),
  ],
  ['AW: Our API', multipart('mixed', plain('As I wrote.'), attached)],
  ['Fwd: Our API', plain('I forgot to attach it.')],
])('a reply is never a forward: %s', async (subject, entity) => {
  expect((await send(subject, entity)).forward).toBeUndefined();
});
