import { addDays, addYears } from '@postern/contracts/days';
import type { KnownClient } from './directory';

/** A test that fell due this recently is still worth asking for. */
const overdueDays = 60;

/** Gives the next anniversary of a client's latest win, or null if it has none or is already in a later deal. */
export function deriveRenewal(
  { lastWon, lastOpen }: KnownClient,
  now: Date,
  toDay: (time: Date) => string,
): string | null {
  if (lastWon === 0 || lastOpen > lastWon) return null;
  const wonOn = toDay(new Date(lastWon));
  const earliest = addDays(toDay(now), -overdueDays);
  const years = Math.max(1, parseInt(earliest, 10) - parseInt(wonOn, 10));
  return addYears(wonOn, addYears(wonOn, years) < earliest ? years + 1 : years);
}
