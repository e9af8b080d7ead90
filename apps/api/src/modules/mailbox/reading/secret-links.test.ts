import { makeKeyPair } from '@postern/contracts/age';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { randomSecret } from '../../../platform/secrets';
import { base64Part, html, mailOf, multipart, plain, useSampleMailbox } from '../../../testing/read-sample';

allTestsNeed('dovecot');
const { read } = useSampleMailbox();

const token = `${randomSecret().slice(0, 20)}-_${randomSecret().slice(0, 21)}`;
const site = 'https://www.example.com';
const link = `${site}/admin/login?enroll=${token}`;
const wrap = (text, width, mark) => text.replace(new RegExp(`.{${width}}`, 'g'), `$&\n${mark}`);
const proofpoint = (text) =>
  encodeURIComponent(text).replace(/-/g, '%2D').replace(/_/g, '%5F').replace(/%2F/g, '_').replace(/%/g, '-');

test('every kind of secret link is struck, in each form that mail gives it, and the words around it stay', async () => {
  const caseToken = (await makeKeyPair()).identity.slice('AGE-SECRET-KEY-1'.length).toLowerCase();
  const links = [
    link,
    `${site}/admin/analytics?token=${token}`,
    `${site}/preview?token=${token}`,
    `${site}/case/${caseToken}`,
  ];
  const forms = links.flatMap((each) => [
    each,
    ...[7, 30, 72].map((width) => `> > ${wrap(each, width, '> > ')}`),
    `https://safe.example.org/?url=${encodeURIComponent(each)}&data=1`,
    wrap(`https://safe.example.org/?url=${encodeURIComponent(encodeURIComponent(each))}`, 11, '>'),
    `https://safe.example.org/v2/url?u=${proofpoint(each)}&d=1`,
    `${each.slice(0, -8)}…`,
  ]);
  const { text } = await read(mailOf(plain(forms.map((form) => `${form}\nKept words.`).join('\n\n'))));
  const joined = text.replace(/[\s>]/g, '');
  for (const secret of [token, caseToken])
    for (let start = 0; start + 6 <= secret.length; start++)
      expect(joined).not.toContain(secret.slice(start, start + 6));
  expect(text.match(/Kept words\./g)).toHaveLength(forms.length);
});

test('links that are not this site’s secrets stay', async () => {
  const text = `https://other.example.org/preview?token=${token}\n${site}/case/studies\n${site}/blog/${token}`;
  expect((await read(mailOf(plain(text)))).text).toBe(text);
});

test('no subject, forward or report holds a link', async () => {
  const Subject = `Fwd: ${'Long '.repeat(25)}${link}`;
  const copy = `Content-Type: message/rfc822\n\n${mailOf(base64Part('Content-Type: text/plain', link), { Subject })}`;
  const inline = `Begin forwarded message:\n\nFrom: a@example.org\nSubject: ${link}\n\n${link}`;
  const mails = [
    await read(mailOf(plain(inline), { Subject })),
    await read(mailOf(multipart('mixed', html(`<a href="${link}">Join</a>`), copy), { Subject })),
    await read(mailOf(multipart('mixed', plain(`550 ${link}`), copy), { From: 'mailer-daemon@example.org' })),
  ];
  expect(mails.map(({ forward, report, files }) => [!!forward, !!report, files])).toEqual([
    [true, false, []],
    [true, false, []],
    [false, true, []],
  ]);
  expect(JSON.stringify(mails)).not.toContain(token.slice(0, 10));
});

const uncertain = 'Content-Type: text/plain\n\nGrüße';
const nest = (entity) =>
  base64Part('Content-Type: application/octet-stream; name=earlier.eml', mailOf(entity));

test.each([
  [
    'original.eml',
    multipart(
      'alternative',
      `${uncertain} ${'word '.repeat(200)}`,
      base64Part('Content-Type: text/html', `<a href="${link}">Join</a>`),
    ),
  ],
  ['whole-text.txt', base64Part('Content-Type: text/plain', `${'A long text.\n'.repeat(40_000)}${link}`)],
  [
    'earlier.eml',
    multipart(
      'mixed',
      plain('See.'),
      nest(
        nest(
          `Content-Transfer-Encoding: quoted-printable\n\n${wrap(link.replace('=', '=3D'), 50, '').replaceAll('\n', '=\n')}`,
        ),
      ),
    ),
  ],
  [
    'saved.msg',
    multipart(
      'mixed',
      plain('See.'),
      base64Part('Content-Type: application/octet-stream; name=saved.msg', Buffer.from(link, 'utf16le')),
    ),
  ],
])('%s is left out if it holds a link, and the text says why', async (name, entity) => {
  const { files, text } = await read(mailOf(entity, { Subject: 'Re: Your invitation' }));
  expect(files).toEqual([]);
  expect(text.slice(-200)).toContain(`a secret link to this site may be inside: ${name}.]`);
});
