import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { inPlace } from '../../shared/use-route-change';
import { capitalize } from './format';
import { manyTabs, tab, tabs } from './tabs.css';
import { applyUrlChanges } from './use-url-state';

interface LinkTabsProps<Value> {
  readonly label: string;
  readonly parameter: string;
  readonly values: readonly Value[];
  readonly current: Value;
  readonly badge?: (value: Value) => ReactNode;
}

/** Each tab is a link that sets one query parameter of the URL. */
export function LinkTabs<Value extends string>({
  label,
  parameter,
  values,
  current,
  badge,
}: LinkTabsProps<Value>): ReactNode {
  const [parameters] = useSearchParams();
  return (
    <nav aria-label={label} className={values.length > 4 ? manyTabs : tabs}>
      {values.map((value) => (
        <Link
          key={value}
          to={`?${applyUrlChanges(parameters, { [parameter]: value })}`}
          {...inPlace}
          aria-current={value === current || undefined}
          className={tab}
        >
          {capitalize(value)}
          {badge?.(value)}
        </Link>
      ))}
    </nav>
  );
}
