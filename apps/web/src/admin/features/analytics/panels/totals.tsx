import type { Figures as Counts, Dashboard, DashboardQuery } from '@postern/contracts/dashboard';
import type { ReactNode } from 'react';
import { StatList } from '../../../shared/stat-list';
import { formatCount, formatPercent, formatSeconds } from '../dashboard/format';

interface Metric {
  /** The result is NaN if there are no visits to divide by. */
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
  const direction = current > before ? 'Up' : 'Down';
  // No percentage is shown for a rate, where it would be misread as percentage points, or for a rise of ten
  // times or more, where it would be hard to read.
  if (format === formatPercent || current >= 10 * before) return `${direction} from ${format(before)}`;
  return `${direction} ${formatPercent(Math.abs(current / before - 1))} from ${format(before)}`;
}

export function Totals({ totals, previous, query }: Dashboard & { query: DashboardQuery }): ReactNode {
  const stats = Object.entries(metrics).map(([name, metric]) => {
    const current = metric.compute(totals);
    const before = metric.compute(previous.totals);
    const formatOrDash = (value: number): string => (Number.isNaN(value) ? '–' : metric.format(value));
    return {
      name: query.filters.page === undefined ? name : name.replace('site', 'page'),
      value: formatOrDash(current),
      // Today is not over, so a comparison with all of yesterday would nearly always show a fall.
      note:
        query.range === 'today'
          ? `Yesterday: ${formatOrDash(before)}`
          : describeChange(current, before, metric),
    };
  });
  return <StatList stats={stats} />;
}
