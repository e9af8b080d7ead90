import { filterNames, valueName, type DashboardQuery } from '@postern/contracts/dashboard';
import type { DayRange } from '@postern/contracts/days';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { row } from '../../../ui/layout.css';
import { screenReaderOnly } from '../../../ui/text.css';
import { useUrlState } from '../../shared/use-url-state';
import { filterLabels } from './dashboard-url';
import { chip, chips, picker } from './dashboard.css';

const rangeLabels: Record<DashboardQuery['range'], string> = {
  today: 'Today',
  '7d': 'Last 7 days',
  '30d': 'Last 30 days',
  '12m': 'Last 12 months',
  custom: 'Custom',
};

/** @param shown the days on the screen, from which a custom range starts */
export function RangePicker({
  query,
  shownRange,
}: {
  query: DashboardQuery;
  shownRange: DayRange | undefined;
}): ReactNode {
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

/** They stay in view, because the row that sets one can be far down the page. */
export function FilterChips({ filters }: Pick<DashboardQuery, 'filters'>): ReactNode {
  const [, updateUrl] = useUrlState();
  const names = filterNames.filter((name) => filters[name] !== undefined);
  if (names.length === 0) return null;
  return (
    <div className={chips}>
      {names.map((name) => (
        <button key={name} type="button" className={chip} onClick={() => updateUrl({ [name]: undefined })}>
          <span>
            <span className={screenReaderOnly}>Remove the filter </span>
            {filterLabels[name]}: <strong>{valueName(name, filters[name] ?? '')}</strong>
          </span>
          <X size={16} />
        </button>
      ))}
    </div>
  );
}
