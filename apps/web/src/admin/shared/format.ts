export function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Formats a duration as "45m", "3h 20m" or "2 days", rounding down. */
export function formatDuration(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return `${Math.floor(hours / 24)} days`;
  if (minutes < 1) return '<1m';
  if (hours === 0) return `${minutes}m`;
  return minutes % 60 === 0 ? `${hours}h` : `${hours}h ${minutes % 60}m`;
}

/** Formats a day as "Jan 9". */
export function formatShortDay(day: string): string {
  return new Date(day).toLocaleDateString('en-US', { month: 'short', day: 'numeric', timeZone: 'UTC' });
}

/** Formats the day of a moment in a time zone as "Jan 9, 2027". */
export function formatDayOf(time: string, timeZone: string): string {
  return new Date(time).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone });
}
