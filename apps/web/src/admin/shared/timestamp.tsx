import type { ReactNode } from 'react';
import { useSettings } from '../../shared/page-state';

/** Shows a date and time in the site's time zone. */
export function Timestamp({ time, className }: { time: string; className?: string }): ReactNode {
  const { timeZone } = useSettings();
  return (
    <time dateTime={time} className={className}>
      {new Date(time).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short', timeZone })}
    </time>
  );
}
