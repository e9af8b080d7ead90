import { analyticsFeature } from '../features/analytics/feature';
import { authFeature } from '../features/auth/feature';
import { inboxFeature } from '../features/inbox/feature';
import { outboxFeature } from '../features/outbox/feature';
import { postsFeature } from '../features/posts/feature';
import { siteFeature } from '../features/site/feature';
import type { AdminFeature } from '../shared/admin-feature';

/** The navigation shows the features in this order. */
export const features: readonly AdminFeature[] = [
  inboxFeature,
  postsFeature,
  siteFeature,
  analyticsFeature,
  outboxFeature,
  authFeature,
];
