import { TZDate } from '@date-fns/tz';
import { UTCDate } from '@date-fns/utc';

/** A calendar day. The month counts from 1. */
export interface Day {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

export const monthNames: readonly string[] =
  'january february march april may june july august september october november december'.split(' ');

/** Returns the calendar day on which an instant falls in a time zone. */
export function dayIn(instant: Date, zone: string): Day {
  const local = new TZDate(instant.getTime(), zone);
  return { year: local.getFullYear(), month: local.getMonth() + 1, day: local.getDate() };
}

/** Converts a day to a date that date-fns reads the same way in every time zone. */
export function toUtcDate({ year, month, day }: Day): Date {
  return new UTCDate(year, month - 1, day);
}
