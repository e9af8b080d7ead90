import { outboxPaths } from '@postern/contracts/outbox';
import type { ReactNode } from 'react';
import type { AdminFeature } from '../../shared/admin-feature';
import { Badge } from '../../shared/badge';
import { liveQueryOptions, trpc } from '../../shared/trpc';
import { NotificationsPage } from './notifications-page';
import { StorageWarning } from './storage-warning';

function UndeliveredBadge(): ReactNode {
  const status = trpc.outbox.status.useQuery(undefined, liveQueryOptions);
  return <Badge count={status.data?.troubled} meaning="not delivered" />;
}

export const outboxFeature: AdminFeature = {
  permission: 'notifications',
  routes: [{ path: outboxPaths.notifications, element: <NotificationsPage /> }],
  navigation: { label: 'Notifications', path: outboxPaths.notifications, Badge: UndeliveredBadge },
  Warning: StorageWarning,
};
