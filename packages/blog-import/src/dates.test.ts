import { parsePostDate } from './dates';

const blogZone = 'America/New_York';
const siteZone = 'Europe/Berlin';
const read = (written) => parsePostDate(written, blogZone, siteZone);

test.each([
  '2023-09-13',
  '2023/9/13',
  '2023.9-13.',
  '2023 09 13',
  '20230913',
  '9/13/2023',
  '13. 9. 2023',
  'Wednesday, 13th of Sept. 2023',
  'SEPTEMBER 13, 2023',
  '13-sep-2023',
  '13sep2023',
  '2023 Sep 13',
])("the day %s starts at midnight in this site's zone", (written) => {
  expect(read(written)).toEqual({
    instant: new Date('2023-09-12T22:00Z'),
    day: { year: 2023, month: 9, day: 13 },
    hasTime: false,
  });
});

test.each([
  ['2023-09-13 9:05', '2023-09-13T13:05Z'],
  ['Sep 13, 2023 at 12:30 a.m.', '2023-09-13T04:30Z'],
  ['2023-09-13 12:30pm', '2023-09-13T16:30Z'],
  ['2023-09-13 14:30 PM', '2023-09-13T18:30Z'],
  ['05/05/2023 10:00', '2023-05-05T14:00Z'],
  // New York's clocks skipped this time.
  ['2023-03-12 02:30', '2023-03-12T07:30Z'],
])("the time %s is read in the old blog's zone", (written, instant) => {
  expect(read(written)).toMatchObject({ instant: new Date(instant), hasTime: true });
});

test.each([
  ['2023-03-12T02:30:00Z', '2023-03-12T02:30Z'],
  ['2023-09-13T10:00:00,123456789Z', '2023-09-13T10:00:00.123Z'],
  ['2023-09-13T10:00:00.5+5:45', '2023-09-13T04:15:00.500Z'],
  ['2016-12-31T23:59:60Z', '2017-01-01T00:00Z'],
  ['2023-09-13 10:00 GMT-3', '2023-09-13T13:00Z'],
  ['Wed Sep 13 2023 10:00:00 GMT+0200 (Central European Summer Time)', '2023-09-13T08:00Z'],
  ['Wed Sep 13 10:00:00 PDT 2023', '2023-09-13T17:00Z'],
  ['1694599200', '2023-09-13T10:00Z'],
  ['1694599200123', '2023-09-13T10:00:00.123Z'],
])('%s is the instant %s', (written, instant) => {
  expect(read(written)).toMatchObject({ instant: new Date(instant), hasTime: true });
});

test('the day stays as written when the instant falls on another day in UTC', () => {
  expect(read('2023-12-31T23:00:00-08:00').day).toEqual({ year: 2023, month: 12, day: 31 });
});

test.each([
  ['01/02/2024', 'could have the day or the month first'],
  ['1.2.2024 10:00', 'could have the day or the month first'],
  ['2023-09-13 10:00 CET', 'names a time zone that is not known'],
  ['2023-02-29', 'cannot be read'],
  ['13/13/2023', 'cannot be read'],
  ['13 Sep 23', 'cannot be read'],
  ['13 Ju 2023', 'cannot be read'],
  ['d 13 2023', 'cannot be read'],
  ['0999-01-01', 'cannot be read'],
  ['2023913', 'cannot be read'],
  ['2023-09-13 24:00', 'cannot be read'],
  ['2023-09-13 10:60 CET', 'cannot be read'],
])('the date %s %s', (written, cause) => {
  expect(read(written)).toEqual({
    cause,
    problem: `The date "${written}" ${cause}, so the post is a draft. Write it as YYYY-MM-DD.`,
  });
});
