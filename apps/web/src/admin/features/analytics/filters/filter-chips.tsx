import { filterNames, formatDimensionValue, type DashboardQuery } from '@postern/contracts/dashboard';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { screenReaderOnly } from '../../../../ui/text.css';
import { useUrlState } from '../../../shared/use-url-state';
import { filterLabels } from '../dashboard/dashboard-url';
import { chip, chips } from '../dashboard/dashboard.css';

/** The chips stay in view as the page scrolls, because the row that sets a filter can be far down the page. */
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
            {filterLabels[name]}: <strong>{formatDimensionValue(name, filters[name] ?? '')}</strong>
          </span>
          <X size={16} />
        </button>
      ))}
    </div>
  );
}
