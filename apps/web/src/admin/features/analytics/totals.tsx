import type { Dashboard, Figures as Counts } from '@postern/contracts/dashboard';
import type { ReactNode } from 'react';
import { Figures } from '../shell/figures';
import { count, minutesAndSeconds, percent } from './words';

interface Measure {
  /** NaN where there is nothing to divide by. */
  readonly of: (counts: Counts) => number;
  readonly show: (value: number) => string;
}

const measures: Record<string, Measure> = {
  Visitors: { of: ({ visitors }) => visitors, show: count },
  Visits: { of: ({ visits }) => visits, show: count },
  Views: { of: ({ views }) => views, show: count },
  'Bounce rate': { of: ({ bounces, visits }) => bounces / visits, show: percent },
  'Time on site': { of: ({ seconds, visits }) => seconds / visits, show: minutesAndSeconds },
};

function comparison(now: number, before: number, show: Measure['show']): string {
  if (Number.isNaN(now) || !before) return 'Nothing to compare';
  if (show(now) === show(before)) return 'Same as before';
  if (now >= 10 * before) return `Up from ${show(before)}`;
  return `${now > before ? 'Up' : 'Down'} ${percent(Math.abs(now / before - 1))} from ${show(before)}`;
}

export function Totals({ totals, previous, isOnePage }: Dashboard & { isOnePage: boolean }): ReactNode {
  const figures = Object.entries(measures).map(([name, { of, show }]) => ({
    name: isOnePage ? name.replace('site', 'page') : name,
    value: Number.isNaN(of(totals)) ? '–' : show(of(totals)),
    remark: comparison(of(totals), of(previous.totals), show),
  }));
  return <Figures figures={figures} />;
}
