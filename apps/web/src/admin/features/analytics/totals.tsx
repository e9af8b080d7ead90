import type { Dashboard, DashboardQuery, Figures as Counts } from '@postern/contracts/dashboard';
import type { ReactNode } from 'react';
import { Figures } from '../../shared/stat-list';
import { count, minutesAndSeconds, percent } from './format';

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

function comparison(now: number, before: number, { show }: Measure): string {
  if (Number.isNaN(now) || !before) return 'Nothing to compare';
  if (show(now) === show(before)) return 'Same as before';
  // A percentage of a percentage would be read as points.
  const change = show === percent || now >= 10 * before ? '' : ` ${percent(Math.abs(now / before - 1))}`;
  return `${now > before ? 'Up' : 'Down'}${change} from ${show(before)}`;
}

export function Totals({ totals, previous, query }: Dashboard & { query: DashboardQuery }): ReactNode {
  const figures = Object.entries(measures).map(([name, measure]) => {
    const [now, before] = [measure.of(totals), measure.of(previous.totals)];
    const shown = (value: number): string => (Number.isNaN(value) ? '–' : measure.show(value));
    return {
      name: query.filters.page === undefined ? name : name.replace('site', 'page'),
      value: shown(now),
      // A day that has just begun is not down on a whole one.
      remark: query.range === 'today' ? `Yesterday: ${shown(before)}` : comparison(now, before, measure),
    };
  });
  return <Figures figures={figures} />;
}
