import type { Grain } from '@postern/contracts/dashboard';

export function formatCount(number: number): string {
  return number.toLocaleString('en-US');
}

export function formatPercent(share: number): string {
  const decimals = share > 0 && share < 0.1 ? 1 : 0;
  return `${(100 * share).toFixed(decimals)}%`;
}

/** Formats a duration as "45s" or "2m 05s". */
export function formatSeconds(seconds: number): string {
  const rounded = Math.round(seconds);
  if (rounded < 60) return `${rounded}s`;
  const remainder = String(rounded % 60).padStart(2, '0');
  return `${Math.floor(rounded / 60)}m ${remainder}s`;
}

const shortPeriodFormats: Record<Grain, Intl.DateTimeFormatOptions> = {
  month: { month: 'short', year: 'numeric' },
  day: { month: 'short', day: 'numeric' },
  hour: { hour: 'numeric' },
};

const longPeriodFormats: Record<Grain, Intl.DateTimeFormatOptions> = {
  month: { month: 'long', year: 'numeric' },
  day: { weekday: 'short', month: 'short', day: 'numeric', year: 'numeric' },
  // The zone's name tells apart the two hours that have the same time when the clocks go back.
  hour: { month: 'short', day: 'numeric', hour: 'numeric', timeZoneName: 'short' },
};

interface PeriodFormat {
  readonly grain: Grain;
  readonly timeZone: string;
  readonly isLong: boolean;
}

/** Formats the hour, day or month that one point on the chart covers. */
export function formatPeriod(start: string, { grain, timeZone, isLong }: PeriodFormat): string {
  const formats = isLong ? longPeriodFormats : shortPeriodFormats;
  // Days and months are already in the site's time zone, so only hours are converted.
  return new Date(start).toLocaleString('en-US', {
    ...formats[grain],
    timeZone: grain === 'hour' ? timeZone : 'UTC',
  });
}
