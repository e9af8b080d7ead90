import { hash, randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { flood, fuzz, fuzzTimeoutMs } from '@postern/tooling/testing/fuzz';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { Constructed, Integer, ObjectIdentifier, OctetString, Sequence, Set as Asn1Set } from 'asn1js';
import { base64Part, html, mailOf, multipart, plain, useSampleMailbox } from '../../../testing/read-sample';
import { toEnvelope } from './envelope';
import { readMail } from './read-mail';

allTestsNeed('dovecot');
jest.setTimeout(Math.max(fuzzTimeoutMs, 30_000));
const { read, readListed, reader } = useSampleMailbox();

const file = (name, bytes, type = 'application/octet-stream') =>
  base64Part(`Content-Type: ${type}\nContent-Disposition: attachment; filename="${name}"`, bytes);
const listNames = ({ files }) => files.map(({ name }) => name);
const hashOf = async (part) => hash('sha256', await buffer(part.read()));

/** The content comes in pieces, as from a program that signs while it sends. */
function sign(entity) {
  const wrap = (inner) => new Constructed({ idBlock: { tagClass: 3, tagNumber: 0 }, value: [inner] });
  const typed = (value, inner) => new Sequence({ value: [new ObjectIdentifier({ value }), wrap(inner)] });
  const pieces = entity.match(/[^]{1,50}/g).map((piece) => new OctetString({ valueHex: Buffer.from(piece) }));
  const content = typed('1.2.840.113549.1.7.1', new OctetString({ isConstructed: true, value: pieces }));
  const signedData = new Sequence({ value: [new Integer({ value: 1 }), new Asn1Set(), content] });
  return file('smime.p7m', typed('1.2.840.113549.1.7.2', signedData).toBER(), 'application/pkcs7-mime');
}

const words = 'Please quote a test of our shop.';
const rich = html(`<p>${words}</p>`);

test.each([
  [
    'a hint in the plain form',
    multipart('alternative', plain('Open this in a program that can show HTML, or in your browser.'), rich),
    [],
  ],
  ['a hint in another language', multipart('alternative', plain('Kein Text vorhanden.'), rich), []],
  ['an empty plain form', multipart('alternative', plain(' \n \n'), rich), []],
  ['an empty HTML form', multipart('alternative', plain(words), html('<img src="cid:1">')), []],
  ['a body with a name', `Content-Type: text/html; name=body.html\n\n${words}`, []],
  [
    'a body with a name, before a file',
    multipart('mixed', `Content-Disposition: inline; filename=body.txt\n\n${words}`, file('a.pdf', 'a')),
    ['body.txt', 'a.pdf'],
  ],
  ['a body that is attached', `Content-Disposition: attachment; filename=body.txt\n\n${words}`, ['body.txt']],
  ['an opaque signature', sign(multipart('mixed', plain(words), file('a.pdf', 'a'))), ['a.pdf']],
  [
    'a boundary in pieces',
    `Content-Type: multipart/mixed; boundary*0=a; boundary*1=b\n\n--ab\n\n${words}\n--ab\n${file('a.pdf', 'a')}\n--ab--`,
    ['a.pdf'],
  ],
  ['no last boundary', `Content-Type: multipart/mixed; boundary=a\n\n--a\n\n${words}`, []],
  ['a heading', html(`<h1>${words}</h1>`), []],
  ['UTF-16', base64Part('Content-Type: text/plain; charset=utf-16le', Buffer.from(words, 'utf16le')), []],
])('the words are read despite %s', async (_, entity, names) => {
  const mail = await read(mailOf(entity));
  expect([mail.text, listNames(mail)]).toEqual([words, names]);
});

const latin = (text) => Buffer.from(text, 'latin1');

test.each([
  ['no charset', base64Part('Content-Type: text/plain', latin('Schöne Grüße')), 'Schöne Grüße'],
  ['UTF-8 that is not declared', '\nSchöne Grüße', 'Schöne Grüße'],
  [
    'a charset only in the HTML',
    base64Part('Content-Type: text/html', latin('<meta charset=windows-1251>\xc4\xe0')),
    'Да',
  ],
  ['escapes with no charset', '\n\x1b$B$3$s\x1b(B', '$3$s'],
  [
    'bytes that are not the declared UTF-8',
    base64Part('Content-Type: text/plain; charset=utf-8', latin('Café')),
    'Caf',
  ],
  ['UTF-8 that is declared as Latin', 'Content-Type: text/plain; charset=iso-8859-1\n\nCafé', 'Caf'],
  ['an unknown charset', 'Content-Type: text/plain; charset=utf-7\n\nCaf+AOk-', 'Caf'],
  ['an unknown transfer encoding', 'Content-Transfer-Encoding: x-uuencode\n\nbegin 644 a', 'begin'],
  [
    'a boundary that never comes',
    `Content-Type: multipart/mixed; boundary=a\n\n--b\n\n${words}\n--b--`,
    words,
  ],
  ['a multipart with no boundary', `Content-Type: multipart/mixed\n\n${words}`, words],
  ['encryption', file('smime.p7m', randomBytes(100), 'application/pkcs7-mime'), 'encrypted'],
])('the original is kept, and the text says why, with %s', async (_, entity, shown) => {
  const { text, files } = await read(mailOf(entity));
  expect(text).toContain(shown);
  expect(text).toMatch(/\]\n\n\[.*original\.eml\.\]$/);
  expect(files.at(-1)).toMatchObject({ name: 'original.eml', isOriginal: true });
  expect(String(await buffer(files.at(-1).read()))).toBe(mailOf(entity).replaceAll('\n', '\r\n'));
});

test('the signs of Windows-1252 are read in a name, a subject and a text', async () => {
  const word = '=?windows-1252?Q?=80=92?=';
  const entity = base64Part('Content-Type: text/plain; charset=windows-1252', latin('\x80\x92'));
  expect(await read(mailOf(entity, { From: `${word} <a@example.com>`, Subject: word }))).toMatchObject({
    from: { name: '€’' },
    subject: '€’',
    text: '€’',
  });
});

test('every file has the bytes that were sent, each time it is read', async () => {
  const contents = [
    latin('Büro 1\r\nBüro 2 \n'),
    randomBytes(700_000),
    Buffer.alloc(0),
    randomBytes(256 * 1024),
  ];
  const { files, text } = await read(
    mailOf(
      multipart(
        'mixed',
        plain(words),
        base64Part(
          'Content-Type: text/plain; charset=windows-1252; format=flowed\nContent-Disposition: inline; filename=a.txt',
          contents[0],
        ),
        multipart('related', ...contents.slice(1).map((bytes) => file('b.bin', bytes))),
        'Content-Type: text/csv; name=c.csv\nContent-Transfer-Encoding: quoted-printable\n\na=FC=\nb',
        `Content-Type: text/csv; name=d.csv\n\n${'x'.repeat(200_000)}\n-- y`,
      ),
    ),
  );
  const sent = [...contents, latin('aüb'), `${'x'.repeat(200_000)}\r\n-- y`].map((bytes) =>
    hash('sha256', bytes),
  );
  const hashes = [];
  for (const part of [...files, ...files]) hashes.push(await hashOf(part));
  expect([text, hashes]).toEqual([words, [...sent, ...sent]]);
});

test.each([
  ['short lines', 'a=FC =\nb=20\n', 'aü b \r\n'],
  ['one long line', 'a b=FC', 'a bü'],
])('a long quoted-printable file of %s keeps its bytes', async (_, encoded, decoded) => {
  const head = 'Content-Type: text/csv; name=a.csv\nContent-Transfer-Encoding: quoted-printable';
  const { files } = await read(
    mailOf(multipart('mixed', plain(words), `${head}\n\n${encoded.repeat(50_000)}`)),
  );
  expect(await hashOf(files[0])).toBe(hash('sha256', latin(decoded.repeat(50_000))));
});

test('documents come before logos, and the text names what is only in the mailbox', async () => {
  const picture = (name, size) =>
    base64Part(`Content-Type: image/png; name=${name}\nContent-ID: <${name}>`, randomBytes(size));
  const logos = Array.from({ length: 20 }, (_, index) => picture(`logo${index}.png`, 9));
  const large = file('large.zip', Buffer.alloc(26 * 2 ** 20));
  const mail = await read(
    mailOf(
      multipart(
        'mixed',
        multipart('related', rich, ...logos, picture('screen.png', 900)),
        large,
        file('rfp.pdf', 'a'),
      ),
    ),
  );
  expect(listNames(mail).slice(0, 3)).toEqual(['rfp.pdf', 'screen.png', 'logo0.png']);
  expect(mail.text).toBe(
    `${words}\n\n[Only in the mailbox, past the limit of 20 files and 25 MB: large.zip, logo18.png, logo19.png.]`,
  );
});

test('a mail of thousands of parts is described with its text', async () => {
  const mail = await read(mailOf(multipart('mixed', plain(words), ...Array(3000).fill(file('a.bin', 'a')))));
  expect(mail.files).toHaveLength(20);
  expect(mail.text).toMatch(/^Please quote.*too many parts.*a\.bin and \d+ more/s);
});

test('a picture inside the HTML does not hide the text after it', async () => {
  const picture = `<img src="data:image/png;base64,${randomBytes(600_000).toString('base64')}">`;
  const mail = await read(
    mailOf(base64Part('Content-Type: text/html; charset=utf-8', `${picture}<p>${words}</p>`)),
  );
  expect([mail.text.split('\n')[0], listNames(mail)]).toEqual([words, ['whole-text.html']]);
});

test('a text past the limit is kept whole as a file', async () => {
  const long = `a${'é'.repeat(200_000)}`;
  const { text, files } = await read(mailOf(base64Part('Content-Type: text/plain; charset=utf-8', long)));
  expect([text.slice(0, 3), text.slice(-30)]).toEqual(['aéé', expect.stringContaining('whole-text.txt')]);
  expect(files).toMatchObject([{ isOriginal: true }]);
  expect(await hashOf(files[0])).toBe(hash('sha256', long));
});

test('winmail.dat is kept and explained', async () => {
  const mail = await read(mailOf(multipart('mixed', plain(words), file('WINMAIL.DAT', 'a'))));
  expect([mail.text, listNames(mail)]).toEqual([expect.stringContaining('Ask the sender'), ['WINMAIL.DAT']]);
});

test('a mail that has left the folder is not described', async () => {
  await read(mailOf(plain(words)));
  expect(await readListed({ uid: 9999 })).toBeUndefined();
});

test('a fingerprint is the one that 0.2.0 stored', () => {
  const envelope = {
    messageId: '<1@example.com>',
    from: [{ address: 'a@example.com' }],
    subject: 'A',
    date: new Date(0),
  };
  const identity = '["<1@example.com>","a@example.com","A","1970-01-01T00:00:00.000Z"]';
  expect(toEnvelope({ uid: 1, envelope }, new Date()).fingerprint).toBe(
    hash('sha256', identity).slice(0, 32),
  );
});

/** Dovecot would mend some of these mails, so they are read from memory. */
async function checkMail(source) {
  const bytes = Buffer.from(source);
  const folder = { readSource: async (_, start, length) => bytes.subarray(start, start + length) };
  const mail = await readMail(folder, { uid: 1, size: bytes.length }, reader);
  const { from, subject, references, report, files, text } = mail;
  const causes = report?.failures.map(({ cause }) => cause) ?? [];
  for (const line of [
    from?.name ?? '',
    subject,
    ...references,
    ...causes,
    ...files.map(({ name }) => name),
  ]) {
    expect(line).not.toMatch(/[\0\r\n\p{Surrogate}]/u);
    expect(line.length).toBeLessThan(1000);
  }
  expect(/[\0\r\p{Surrogate}]/u.test(text)).toBe(false);
}

const fields = [
  'References',
  'From',
  'Reply-To',
  'Subject',
  'List-Id',
  'Authentication-Results',
  'Action',
  'Final-Recipient',
];
const pieces = [
  ...fields.map((name) => `\r\n${name}:`),
  ...['multipart/mixed; boundary=a', 'message/rfc822', 'text/html', 'a; name='].map(
    (type) => `\r\nContent-Type: ${type}`,
  ),
  ...[
    '\r\n--a',
    '\r\n ',
    '\r\n\r\n',
    '<a@example.com>',
    'mailer-daemon@',
    'failed',
    'Fwd:',
    '=?utf-8?Q?=00?=',
  ],
  ...'<>@;:/.',
];

test('any mail gives lines that both databases can store', () =>
  fuzz(pieces, (text) => checkMail(`A: a${text}`)));

test.each([
  ['References:', '<'],
  ['From:', 'a.'],
  ['From: mailer-daemon@example.com\n\n', '\n '],
  ['From: mailer-daemon@example.com\n\n', 'a@'],
  ['Subject: Fwd: a\n\nFrom: ', '<a'],
  ['\n', 'www.example.com/case/ >'],
])('after %j, a flood of %j is read in linear time', (start, unit) =>
  flood({ start, unit }, checkMail, 400_000),
);
