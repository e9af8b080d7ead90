import type { Grain } from '@postern/contracts/dashboard';

export function count(number: number): string {
  return number.toLocaleString('en-US');
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(share > 0 && share < 0.1 ? 1 : 0)}%`;
}

/** As in "2m 05s". */
export function minutesAndSeconds(seconds: number): string {
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole}s` : `${Math.floor(whole / 60)}m ${String(whole % 60).padStart(2, '0')}s`;
}

/** A place on the chart. In full, an hour names its zone, which tells apart the two that share a time in the fall. */
export function bucketName(at: string, grain: Grain, timeZone: string, isFull: boolean): string {
  const date = new Date(at);
  if (grain === 'month')
    return date.toLocaleString('en-US', {
      month: isFull ? 'long' : 'short',
      year: 'numeric',
      timeZone: 'UTC',
    });
  const day = { month: 'short', day: 'numeric' } as const;
  if (grain === 'day')
    return date.toLocaleString('en-US', {
      ...day,
      ...(isFull && { weekday: 'short', year: 'numeric' }),
      timeZone: 'UTC',
    });
  return date.toLocaleString('en-US', {
    hour: 'numeric',
    ...(isFull && { ...day, timeZoneName: 'short' }),
    timeZone,
  });
}
