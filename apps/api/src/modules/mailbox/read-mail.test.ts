import { flood, fuzz, fuzzTimeoutMs } from '@postern/tooling/testing/fuzz';
import { readBounce, toEnvelope, toOutline } from './read-mail';

jest.setTimeout(fuzzTimeoutMs);

const fields = ['References', 'In-Reply-To', 'From', 'Auto-Submitted', 'Action', 'Status', 'Final-Recipient'];
const pieces = [
  ...fields.map((name) => `\r\n${name}:`),
  '\r\n ',
  '<a@example.com>',
  'postmaster',
  'failed',
  'rfc822;',
  ...'<>@;:/.',
];

/** The text stands for each part of a mail that its sender chooses. */
async function checkMail(text) {
  const people = [{ name: text, address: text }];
  const listing = {
    uid: 1,
    headers: Buffer.from(text),
    envelope: { messageId: text, subject: text, from: people, cc: people },
    bodyStructure: { type: `application/${text}` },
  };
  const { name, address, subject, mailId } = toEnvelope(listing, new Date());
  const { references } = toOutline(listing);
  const { cause = '' } = await readBounce(
    {
      download: async function* () {
        yield Buffer.from(text);
      },
    },
    1,
    '',
  );
  for (const line of [name, address, subject, mailId ?? '', cause, ...references]) {
    expect(line).not.toMatch(/[\0\r\n\p{Surrogate}]/u);
    expect(line.length).toBeLessThan(1000);
  }
}

test('any headers give short lines that both databases can store', () => fuzz(pieces, checkMail));

test.each(['a', '<', ' ', '\r\n ', '\r\nStatus:', 'a.'])(
  'a flood of %j in the headers is read in linear time',
  (unit) => flood({ start: 'Action: failed\r\nReferences:', unit }, checkMail),
);
