import type { Grain } from '@postern/contracts/dashboard';

export function formatCount(number: number): string {
  return number.toLocaleString('en-US');
}

export function formatPercent(share: number): string {
  return `${(100 * share).toFixed(share > 0 && share < 0.1 ? 1 : 0)}%`;
}

/** As in "2m 05s". */
export function formatSeconds(seconds: number): string {
  const rounded = Math.round(seconds);
  return rounded < 60
    ? `${rounded}s`
    : `${Math.floor(rounded / 60)}m ${String(rounded % 60).padStart(2, '0')}s`;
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
