import type { DashboardQuery } from '@postern/contracts/dashboard';
import type { DayRange } from '@postern/contracts/days';
import type { ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { row } from '../../../../ui/layout.css';
import { useUrlState } from '../../../shared/use-url-state';
import { picker } from '../dashboard/dashboard.css';

const rangeLabels: Record<DashboardQuery['range'], string> = {
  today: 'Today',
  '7d': 'Last 7 days',
  '30d': 'Last 30 days',
  '12m': 'Last 12 months',
  custom: 'Custom',
};

interface RangePickerProps {
  readonly query: DashboardQuery;
  /** A custom range starts out as these days, which are the ones on screen. */
  readonly shownRange: DayRange | undefined;
}

export function RangePicker({ query, shownRange }: RangePickerProps): ReactNode {
  const [, updateUrl] = useUrlState();
  return (
    <select
      aria-label="Range"
      value={query.range}
      className={picker}
      onChange={({ target }) =>
        updateUrl({
          range: target.value,
          by: undefined,
          from: undefined,
          to: undefined,
          ...(target.value === 'custom' && shownRange),
        })
      }
    >
      {Object.entries(rangeLabels).map(([name, label]) => (
        <option key={name} value={name}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function CustomRangeForm({ query: { range, from, to } }: { query: DashboardQuery }): ReactNode {
  const [, updateUrl] = useUrlState();
  if (range !== 'custom') return null;
  return (
    <form
      key={`${from} ${to}`}
      className={row}
      onSubmit={(event) => {
        event.preventDefault();
        updateUrl(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
      }}
    >
      <input type="date" name="from" aria-label="First day" required defaultValue={from} className={picker} />
      <input type="date" name="to" aria-label="Last day" required defaultValue={to} className={picker} />
      <Button type="submit" look="secondary" isCompact>
        Apply
      </Button>
    </form>
  );
}
