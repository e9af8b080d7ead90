import { TZDate } from '@date-fns/tz';
import { utc } from '@date-fns/utc';
import { addSeconds } from 'date-fns/addSeconds';
import { isValid } from 'date-fns/isValid';
import { parse } from 'date-fns/parse';
import { dayIn, monthNames, type Day } from './calendar';
import { quoteForReport } from './lines';

export interface PostDate {
  readonly instant: Date;
  /** This is the day as it was written, in no time zone, because old URLs were built from it. */
  readonly day: Day;
  readonly hasTime: boolean;
}

interface DateProblem {
  /** This completes "The date". */
  readonly cause: string;
  /** This is the whole note for a post. */
  readonly problem: string;
}

/** These patterns recognize a day in digits alone. Its numbers are then joined by spaces and parsed. */
const yearFirst = /^\d{4}([-/. ]\d\d?){2}\.?$|^\d{8}$/;
const yearLast = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?\d{4}$/;

const yearFirstFormats = ['yyyy M d', 'yyyyMMdd'];
const yearLastFormats = ['M d yyyy', 'd M yyyy'];
const namedMonthFormats = [
  'MMMM d yyyy',
  'd MMMM yyyy',
  'yyyy MMMM d',
  'yyyy d MMMM',
  'MMMM yyyy d',
  'd yyyy MMMM',
];
const timeFormats = ['H:mm', 'H:mm:ss', 'H:mm:ss.SSS', 'K:mm a', 'K:mm:ss a', 'K:mm:ss.SSS a'];

/** This pattern finds the time and its zone at the end of a date. The day is whatever comes before it. */
const timeSuffix = new RegExp(
  [
    /(?:t|,? (?:at )?)(?<clock>\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?)/,
    / ?(?:(?<period>[ap])\.?m\.?)?/,
    / ?(?:(?:gmt|utc)?(?<offset>[+-]\d\d?:?(?:\d\d)?)(?: \(?[a-z ]+\)?)?|(?<zoneName>[a-z]{1,40}))?$/,
  ]
    .map(({ source }) => source)
    .join(''),
);

/** date-fns reads no zone names. Only those of RFC 2822 are accepted, because others have several meanings. */
const zoneOffsets = new Map([
  ['z', '+0'],
  ['ut', '+0'],
  ['utc', '+0'],
  ['gmt', '+0'],
  ['edt', '-4'],
  ['est', '-5'],
  ['cdt', '-5'],
  ['cst', '-6'],
  ['mdt', '-6'],
  ['mst', '-7'],
  ['pdt', '-7'],
  ['pst', '-8'],
]);

/** Parses in UTC, so that the machine's own daylight saving time cannot move the result. */
function parseFirstMatch(text: string, formats: readonly string[], day: Date | 0 = 0): Date | undefined {
  for (const format of formats) {
    const date = parse(text, format, day, { in: utc });
    if (isValid(date) && date.getUTCFullYear() >= 1000) return date;
  }
  return undefined;
}

/** Turns `wed, 13th of sept. 2023` into `13 september 2023`. Any word that is not a month becomes `?`. */
function normalizeNamedMonth(text: string): string {
  const filler = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|\bof\b/g;
  const parts = text.replace(filler, '').match(/[a-z]+|\d+/g) ?? [];
  const toMonth = (word: string): string =>
    monthNames.find((name) => word.length >= 3 && name.startsWith(word)) ?? '?';
  return parts.map((part) => (/\d/.test(part) ? part : toMonth(part))).join(' ');
}

function isDayAmbiguous(text: string): boolean {
  const [, first, second] = yearLast.exec(text)?.map(Number) ?? [];
  return first !== undefined && second !== undefined && first !== second && Math.max(first, second) <= 12;
}

function parseDay(text: string): Date | undefined {
  const numbers = text.replace(/\D+/g, ' ').trim();
  if (yearFirst.test(text)) return parseFirstMatch(numbers, yearFirstFormats);
  if (yearLast.test(text)) return parseFirstMatch(numbers, yearLastFormats);
  return parseFirstMatch(normalizeNamedMonth(text), namedMonthFormats);
}

/** date-fns refuses `14:30 pm`, a leap second and a long fraction, so those are rewritten before parsing. */
function parseTime(day: Date, clock: string, period: string | undefined): Date | undefined {
  const leapSecond = /(?<=:\d\d:)60/;
  let text = clock
    .replace(leapSecond, '59')
    .replace(/[.,](\d+)$/, (_fraction, digits: string) => `.${digits.padEnd(3, '0').slice(0, 3)}`);
  if (period) text = `${text.replace(/^\d+/, (hour) => String(Number(hour) % 12))} ${period}m`;
  const time = parseFirstMatch(text, timeFormats, day);
  return time && leapSecond.test(clock) ? addSeconds(time, 1) : time;
}

/** Converts an offset such as `+5`, `-0800` or `+5:30` to milliseconds. date-fns needs two digits for the hour. */
function offsetToMs(offset: string): number {
  const [, sign, hours, minutes = '0'] = /^([+-])(\d\d?):?(\d\d)?$/.exec(offset) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** Returns the instant at which a zone's clocks show the time that `local` shows in UTC. */
function toInstant(local: Date, zone: string): Date {
  const zoned = new TZDate(
    local.getUTCFullYear(),
    local.getUTCMonth(),
    local.getUTCDate(),
    local.getUTCHours(),
    local.getUTCMinutes(),
    local.getUTCSeconds(),
    local.getUTCMilliseconds(),
    zone,
  );
  return new Date(zoned.getTime());
}

function normalizeDate(written: string): string {
  const text = written.slice(0, 100).toLowerCase().replace(/\s+/g, ' ').trim();
  // The Unix `date` command prints the year after the time, so the year is moved in front of it.
  return text.replace(/ (\d\d:\d\d:\d\d(?: \S+)?) (\d{4})$/, ' $2 $1');
}

/**
 * Parses a post's date, or returns the problem to report. A time without a zone is read in `blogZone`. A day
 * without a time starts in `siteZone`, so that this site shows the same day.
 */
export function parsePostDate(written: string, blogZone: string, siteZone: string): PostDate | DateProblem {
  const refuse = (cause: string): DateProblem => ({
    cause,
    problem: `The date "${quoteForReport(written)}" ${cause}, so the post is a draft. Write it as YYYY-MM-DD.`,
  });
  const text = normalizeDate(written);
  const isUnixTime = /^(\d{10}|\d{13})$/.test(text);
  if (isUnixTime) {
    const instant = new Date(Number(text.padEnd(13, '0')));
    return { instant, day: dayIn(instant, blogZone), hasTime: true };
  }

  const suffix = timeSuffix.exec(text);
  const dayText = text.slice(0, suffix?.index);
  if (isDayAmbiguous(dayText)) return refuse('could have the day or the month first');
  const midnight = parseDay(dayText);
  if (!midnight) return refuse('cannot be read');
  const day = {
    year: midnight.getUTCFullYear(),
    month: midnight.getUTCMonth() + 1,
    day: midnight.getUTCDate(),
  };

  const { clock, period, offset, zoneName } = suffix?.groups ?? {};
  if (!clock) return { instant: toInstant(midnight, siteZone), day, hasTime: false };
  const local = parseTime(midnight, clock, period);
  if (!local) return refuse('cannot be read');
  if (!offset && !zoneName) return { instant: toInstant(local, blogZone), day, hasTime: true };
  const knownOffset = zoneName ? zoneOffsets.get(zoneName) : offset;
  if (!knownOffset) return refuse('names a time zone that is not known');
  return { instant: new Date(local.getTime() - offsetToMs(knownOffset)), day, hasTime: true };
}

export function isScheduled(publishedAt: Date | undefined): boolean {
  return publishedAt !== undefined && publishedAt.getTime() > Date.now();
}
