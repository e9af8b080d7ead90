import { TZDate } from '@date-fns/tz';
import { quoted } from './lines';

export interface Day {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

export interface PostDate {
  readonly instant: Date;
  /** As written, which is what old URLs were made from. */
  readonly day: Day;
  readonly hasTime: boolean;
}

export const monthNames: readonly string[] =
  'january february march april may june july august september october november december'.split(' ');

/** Those of RFC 2822, which have one meaning. */
const zoneHours = new Map(
  Object.entries({
    z: 0,
    ut: 0,
    utc: 0,
    gmt: 0,
    edt: -4,
    est: -5,
    cdt: -5,
    cst: -6,
    mdt: -6,
    mst: -7,
    pdt: -7,
    pst: -8,
  }),
);

const clock =
  /(?:t|,? (?:at )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(?:([ap])\.?m\.?)? ?(?:(?:gmt|utc)?([+-])(\d\d?):?(\d\d)?(?: \(?[a-z ]+\)?)?|([a-z]+))?$/;

function readDay(text: string): Day | 'ambiguous' | undefined {
  const sorted = /^(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)\.?$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (sorted) return { year: Number(sorted[1]), month: Number(sorted[2]), day: Number(sorted[3]) };
  const [, first = 0, second = 0, year] =
    /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4})$/.exec(text)?.map(Number) ?? [];
  if (year !== undefined) {
    if (first <= 12 && second <= 12 && first !== second) return 'ambiguous';
    return first > 12 ? { year, month: second, day: first } : { year, month: first, day: second };
  }
  const words = text
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|\bof\b/g, '')
    .match(/[a-z]+|\d+/g);
  if (words?.length !== 3) return undefined;
  return {
    year: Number(words.find((word) => /^\d{4}$/.test(word))),
    month: monthNames.findIndex((name) => words.some((word) => word.length > 2 && name.startsWith(word))) + 1,
    day: Number(words.find((word) => /^\d\d?$/.test(word))),
  };
}

function exists({ year, month, day }: Day): boolean {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
}

export function dayIn(instant: Date, zone: string): Day {
  const local = new TZDate(instant.getTime(), zone);
  return { year: local.getFullYear(), month: local.getMonth() + 1, day: local.getDate() };
}

export function isTimeZone(zone: string): boolean {
  try {
    new Intl.DateTimeFormat('en-US', { timeZone: zone });
    return true;
  } catch {
    return false;
  }
}

/**
 * A time that names no zone is in the old blog's. A day alone starts in this site's zone, so that it shows as
 * that day here.
 */
export function readDate(
  written: string,
  blogZone: string,
  siteZone: string,
): PostDate | { problem: string } {
  const problem = (cause: string): { problem: string } => ({
    problem: `The date "${quoted(written)}" ${cause}, so the post is a draft. Write it as YYYY-MM-DD.`,
  });
  const text = written
    .slice(0, 100)
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
    // The `date` command puts the year last.
    .replace(/ (\d\d:\d\d:\d\d(?: \S+)?) (\d{4})$/, ' $2 $1');
  if (/^(\d{10}|\d{13})$/.test(text)) {
    const instant = new Date(Number(text.padEnd(13, '0')));
    return { instant, day: dayIn(instant, blogZone), hasTime: true };
  }
  const time = clock.exec(text);
  const day = readDay(text.slice(0, time?.index));
  if (day === 'ambiguous') return problem('could have the day or the month first');
  if (!day || !exists(day) || day.year < 1000) return problem('cannot be read');
  const date = [day.year, day.month - 1, day.day] as const;
  if (!time) return { instant: new Date(new TZDate(...date, siteZone).getTime()), day, hasTime: false };

  const [, hours, minutes, seconds = 0, fraction = '', half, sign, offsetHours, offsetMinutes = 0, zone] =
    time;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  if (hour > 23 || Number(minutes) > 59 || Number(seconds) > 60) return problem('cannot be read');
  const wall = [
    ...date,
    hour,
    Number(minutes),
    Number(seconds),
    Number(fraction.padEnd(3, '0').slice(0, 3)),
  ] as const;
  if (!sign && !zone)
    return { instant: new Date(new TZDate(...wall, blogZone).getTime()), day, hasTime: true };
  const offset = zone
    ? zoneHours.get(zone)
    : (sign === '-' ? -1 : 1) * (Number(offsetHours) + Number(offsetMinutes) / 60);
  if (offset === undefined) return problem('names a time zone that is not known');
  return { instant: new Date(Date.UTC(...wall) - Math.round(offset * 3_600_000)), day, hasTime: true };
}
