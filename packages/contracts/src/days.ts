// A day here is a calendar date in the site's time zone, written as YYYY-MM-DD. Arithmetic on a date is the same in
// every time zone, so these functions do it in UTC.

/** The range includes both its first and its last day. */
export interface DayRange {
  readonly from: string;
  readonly to: string;
}

export const dayMs = 24 * 60 * 60_000;

/** A spreadsheet counts days from here, and writes that count if a cell has lost its date format. */
export const spreadsheetEpoch = Date.UTC(1899, 11, 30);

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * dayMs).toISOString().slice(0, 10);
}

/** Returns the first day of this day's month, or of the month that is `monthOffset` months later. */
export function startOfMonth(day: string, monthOffset = 0): string {
  const date = new Date(`${day.slice(0, 7)}-01`);
  date.setUTCMonth(date.getUTCMonth() + monthOffset);
  return date.toISOString().slice(0, 10);
}

export function endOfMonth(day: string): string {
  return addDays(startOfMonth(day, 1), -1);
}

/** February 29 becomes February 28 in a year that lacks it. */
export function addYears(day: string, count: number): string {
  const month = startOfMonth(day, 12 * count);
  const sameDay = month.slice(0, 8) + day.slice(8);
  return sameDay < endOfMonth(month) ? sameDay : endOfMonth(month);
}

export function countDays({ from, to }: DayRange): number {
  return (Date.parse(to) - Date.parse(from)) / dayMs + 1;
}

export function listDays(range: DayRange): string[] {
  return Array.from({ length: countDays(range) }, (_, index) => addDays(range.from, index));
}

/** Formats a day as "Mar 4, 2027". */
export function formatDay(day: string): string {
  return new Date(day).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
}

export function isTimeZone(zone: string): boolean {
  try {
    new Intl.DateTimeFormat('en-US', { timeZone: zone });
    return true;
  } catch {
    return false;
  }
}
