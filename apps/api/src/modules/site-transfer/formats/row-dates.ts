import { parsePostDate } from '@postern/blog-import/dates';
import { dayMs, spreadsheetEpoch } from '@postern/contracts/days';
import { truncate } from '@postern/contracts/text';
import { FileProblem } from '@postern/lead-import/file-problem';

/** Says whether a spreadsheet may have written this day so, such as `3/10/26`, whichever order it uses. */
export function isSpellingOf(written: string, day: string): boolean {
  if (/^\d{5}$/.test(written)) return spreadsheetEpoch + Number(written) * dayMs === Date.parse(day);
  if (/^\d{4}/.test(written)) return false;
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  const parts =
    written
      .toLowerCase()
      .replace(/[ t]0?0:00(:00)?$/, '')
      .match(/\d+|[a-z]+/g) ?? [];
  const monthName = new Date(day).toLocaleString('en-US', { month: 'long', timeZone: 'UTC' }).toLowerCase();
  const numbers = parts
    .map((part) => (part.length >= 3 && monthName.startsWith(part) ? month : Number(part)))
    .join();
  // A month that is named is never the day.
  const isNamed = (index: number): boolean => /^[a-z]/.test(parts[index] ?? '');
  return [year, year % 100].some(
    (last) =>
      (numbers === [month, date, last].join() && !isNamed(1)) ||
      (numbers === [date, month, last].join() && !isNamed(0)),
  );
}

function parseDay(written: string): { day: string } | { cause: string } {
  const date = parsePostDate(written, 'UTC', 'UTC');
  if ('cause' in date) return date;
  return {
    day: [date.day.year, date.day.month, date.day.day].map((part) => String(part).padStart(2, '0')).join('-'),
  };
}

/** @param knownDays a date that could be read in several ways, or in none, is the first of these that it spells */
export function readDay(written: string, knownDays: readonly string[], line: number): string {
  const parsed = parseDay(written);
  if ('day' in parsed) return parsed.day;
  const day = written && knownDays.find((known) => isSpellingOf(written, known));
  if (day !== undefined) return day;
  throw new FileProblem(`The date "${truncate(written, 40)}" ${parsed.cause}. Write it as YYYY-MM-DD`, line);
}

/** Gives a date as it is written if it cannot be read by itself. */
export function tidyDay(written: string): string {
  const parsed = parseDay(written);
  return 'day' in parsed ? parsed.day : written;
}
