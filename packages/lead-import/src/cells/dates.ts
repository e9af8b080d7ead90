import { parsePostDate } from '@postern/blog-import/dates';
import { dayMs, spreadsheetEpoch } from '@postern/contracts/days';
import type { DateOrder } from '@postern/contracts/lead-import';

export interface CellDate {
  readonly instant: string;
  /** This is the day as it was written, so it does not change with the site's time zone. */
  readonly day: string;
}

export interface DateProblem {
  /** This completes "The date". */
  readonly cause: string;
  readonly isAmbiguous?: boolean;
}

const yearLast = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)(?![\d:])/;
const namedMonthAndShortYear = /^(\d\d?[- ][a-z]{3,9}[- ]|[a-z]{3,9} \d\d?, )(\d\d)(?![\d:])/i;

/** Gives the order if this date can have only one. */
export function findDateOrder(written: string): DateOrder | undefined {
  const [, first = 0, second = 0] = yearLast.exec(written.normalize('NFKC'))?.map(Number) ?? [];
  // 26-01-13 could also have its year first.
  if (first > 12 === second > 12 || /^\d\d-\d\d-\d\d(?!\d)/.test(written)) return undefined;
  return first > 12 ? 'dmy' : 'mdy';
}

/** Rewrites what only a spreadsheet writes. It gives nothing if the date reads two ways. */
function normalize(text: string, order: DateOrder | undefined): string | undefined {
  // A cell that has lost its date format shows a count of days.
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    const seconds = Math.round((Number(text.replace(',', '.')) * dayMs) / 1000);
    return new Date(spreadsheetEpoch + seconds * 1000).toISOString().slice(0, 19);
  }
  const [start, first, second, year] = yearLast.exec(text) ?? [];
  if (!start || !year)
    return text.replace(namedMonthAndShortYear, (_match, day: string, end: string) => `${day}20${end}`);
  const known = findDateOrder(text) ?? order;
  if (!known && Number(first) !== Number(second) && Math.min(Number(first), Number(second)) <= 12)
    return undefined;
  const monthAndDay = known === 'dmy' ? `${second}-${first}` : `${first}-${second}`;
  return `${year.padStart(4, '20')}-${monthAndDay}${text.slice(start.length)}`;
}

export function readDate(
  written: string,
  order: DateOrder | undefined,
  timeZone: string,
): CellDate | DateProblem {
  const text = normalize(written.normalize('NFKC'), order);
  if (text === undefined)
    return {
      cause: 'could have the day or the month first. Choose the order of dates (mdy or dmy)',
      isAmbiguous: true,
    };
  const date = parsePostDate(text, timeZone, timeZone);
  if ('cause' in date) return { cause: `${date.cause}. Write it as YYYY-MM-DD` };
  const { year, month, day } = date.day;
  if (year < 2000 || year > 2068) return { cause: 'is not in the years from 2000 to 2068' };
  return {
    instant: date.instant.toISOString(),
    day: new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10),
  };
}
