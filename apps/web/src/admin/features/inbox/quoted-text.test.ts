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
