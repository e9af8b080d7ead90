import type { FilterName } from '@postern/contracts/dashboard';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { inPlace } from '../../../../shared/use-route-change';
import { applyUrlChanges } from '../../../shared/use-url-state';

interface FilterLinkProps {
  readonly name: FilterName;
  readonly value: string;
  readonly className: string;
  readonly children: ReactNode;
}

/** Following this link filters the whole dashboard by one value. */
export function FilterLink({ name, value, className, children }: FilterLinkProps): ReactNode {
  const [parameters] = useSearchParams();
  return (
    <Link to={`?${applyUrlChanges(parameters, { [name]: value })}`} {...inPlace} className={className}>
      {children}
    </Link>
  );
}
