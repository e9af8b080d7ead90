import { flood, fuzz, fuzzTimeoutMs } from '@postern/tooling/testing/fuzz';
import { splitQuotes } from './quoted-text';

test.each([
  [
    'Gmail',
    'Yes.\n\nOn Tue, Mar 10, 2026 at 9:00 AM Sample Firm <\nsite@example.com> wrote:\n\n> Shall we?\n>\n> Sample',
    ['Yes.'],
  ],
  ['Apple Mail', 'Yes.\n\n> On Mar 10, 2026, at 09:00, Sample Firm wrote:\n> \n> Shall we?', ['Yes.']],
  [
    'Outlook',
    'Yes.\n--\nBest regards,\n\n________________________________\nFrom: Sample\nSent: Tuesday\n\nShall we?',
    ['Yes.\n--\nBest regards,'],
  ],
  ['answers between quotes', '> When?\nMarch.\n> Where?\nHere.', ['March.', 'Here.']],
  ['a forwarded mail', 'From: Sample\nDate: Tuesday\n\nText', ['From: Sample\nDate: Tuesday\n\nText']],
])('%s: only the quoted history is folded, and nothing is dropped', (_, mail, shown) => {
  const passages = splitQuotes(mail);
  expect(passages.filter(({ isQuoted }) => !isQuoted).map(({ text }) => text.trim())).toEqual(shown);
  expect(
    passages
      .map(({ text }) => text)
      .join('')
      .trim(),
  ).toBe(mail);
});

jest.setTimeout(fuzzTimeoutMs);

function checkNothingIsDropped(mail) {
  const passages = splitQuotes(mail);
  const shown = passages.map(({ text }) => text).join('');
  expect(shown.replace(/\s/g, '') === mail.replace(/\s/g, '')).toBe(true);
  expect(passages.some(({ isQuoted }) => !isQuoted)).toBe(true);
}

test('any mail is divided without loss, and some of it shows', () =>
  fuzz(
    [
      '>',
      '\n> ',
      '\nOn ',
      ' wrote:',
      ':',
      '\nFrom:',
      '\nSent:',
      '-',
      '__________',
      '--Original Message--',
      '*',
    ],
    checkNothingIsDropped,
  ));

test.each(['> ', '>\n', 'On a:\n', 'From: a\n', '-', '\n'])(
  'a flood of %j is divided in linear time',
  (unit) => flood({ unit }, checkNothingIsDropped),
);
