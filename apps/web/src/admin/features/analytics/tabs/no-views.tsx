import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/empty-state';

export function NoViews(): ReactNode {
  return (
    <EmptyState title="No views here yet">
      Choose a longer range or remove a filter. To see a first view, open the site in a private window: your
      own are left out while you are signed in.
    </EmptyState>
  );
}
