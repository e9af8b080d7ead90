import type { Dashboard, DashboardQuery, Figures as Counts } from '@postern/contracts/dashboard';
import type { ReactNode } from 'react';
import { StatList } from '../../shared/stat-list';
import { formatCount, formatSeconds, formatPercent } from './format';

interface Metric {
  /** NaN where there is nothing to divide by. */
  readonly compute: (counts: Counts) => number;
  readonly format: (value: number) => string;
}

const metrics: Record<string, Metric> = {
  Visitors: { compute: ({ visitors }) => visitors, format: formatCount },
  Visits: { compute: ({ visits }) => visits, format: formatCount },
  Views: { compute: ({ views }) => views, format: formatCount },
  'Bounce rate': { compute: ({ bounces, visits }) => bounces / visits, format: formatPercent },
  'Time on site': { compute: ({ seconds, visits }) => seconds / visits, format: formatSeconds },
};

function describeChange(current: number, before: number, { format }: Metric): string {
  if (Number.isNaN(current) || !before) return 'Nothing to compare';
  if (format(current) === format(before)) return 'Same as before';
  // A percentage of a percentage would be read as points.
  const change =
    format === formatPercent || current >= 10 * before
      ? ''
      : ` ${formatPercent(Math.abs(current / before - 1))}`;
  return `${current > before ? 'Up' : 'Down'}${change} from ${format(before)}`;
}

export function Totals({ totals, previous, query }: Dashboard & { query: DashboardQuery }): ReactNode {
  const stats = Object.entries(metrics).map(([name, metric]) => {
    const [current, before] = [metric.compute(totals), metric.compute(previous.totals)];
    const formatOrDash = (value: number): string => (Number.isNaN(value) ? '–' : metric.format(value));
    return {
      name: query.filters.page === undefined ? name : name.replace('site', 'page'),
      value: formatOrDash(current),
      // A day that has just begun is not down on a whole one.
      note:
        query.range === 'today'
          ? `Yesterday: ${formatOrDash(before)}`
          : describeChange(current, before, metric),
    };
  });
  return <StatList stats={stats} />;
}
