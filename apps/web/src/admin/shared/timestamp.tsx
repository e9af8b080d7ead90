import type { ReactNode } from 'react';
import { useSettings } from '../../shared/page-state';
import { useNow } from './use-now';

interface TimeProps {
  readonly time: string;
  readonly className?: string;
}

const wholeTime = { dateStyle: 'medium', timeStyle: 'short' } as const;

/** Shows a date and time in the site's time zone. */
export function Timestamp({ time, className }: TimeProps): ReactNode {
  const { timeZone } = useSettings();
  return (
    <time dateTime={time} className={className}>
      {new Date(time).toLocaleString('en-US', { ...wholeTime, timeZone })}
    </time>
  );
}

/** Shows the time of day for today, and otherwise the date, so that it fits beside other words on a phone. */
export function BriefTime({ time, className }: TimeProps): ReactNode {
  const { timeZone } = useSettings();
  const now = useNow();
  const format = (moment: string | number, options: Intl.DateTimeFormatOptions): string =>
    new Date(moment).toLocaleString('en-US', { ...options, timeZone });
  const isNow = (options: Intl.DateTimeFormatOptions): boolean =>
    format(time, options) === format(now, options);
  const year = isNow({ year: 'numeric' }) ? undefined : 'numeric';
  return (
    <time dateTime={time} title={format(time, wholeTime)} className={className}>
      {format(
        time,
        isNow({ dateStyle: 'short' }) ? { timeStyle: 'short' } : { month: 'short', day: 'numeric', year },
      )}
    </time>
  );
}
