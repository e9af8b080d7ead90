import { TZDate } from '@date-fns/tz';
import { addDays, type DayRange } from '@postern/contracts/days';

export type Clock = () => Date;

export const systemClock: Clock = () => new Date();

export function later(time: Date, milliseconds: number): Date {
  return new Date(time.getTime() + milliseconds);
}

/** Makes the function that names a moment's day in a time zone, as YYYY-MM-DD. */
export function siteDayIn(timeZone: string): (time: Date) => string {
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  });
  let last = { minute: NaN, day: '' };
  return (time) => {
    // Every zone's midnight falls on a whole minute, and formatting is too slow to do for each request.
    const minute = Math.floor(time.getTime() / 60_000);
    if (minute !== last.minute) {
      const parts = Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, value]));
      last = { minute, day: `${parts.year}-${parts.month}-${parts.day}` };
    }
    return last.day;
  };
}

/** From the first moment of a range of site days, to the first moment after it. */
export function spanOf({ from, to }: DayRange, timeZone: string): { start: Date; end: Date } {
  const startOf = (day: string): Date => {
    const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
    return new Date(new TZDate(year, month - 1, date, timeZone).getTime());
  };
  return { start: startOf(from), end: startOf(addDays(to, 1)) };
}
