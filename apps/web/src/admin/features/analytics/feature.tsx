import { analyticsPaths } from '@postern/contracts/analytics';
import { ChartColumn } from 'lucide-react';
import type { AdminFeature } from '../../shared/admin-feature';
import { AnalyticsPage } from './analytics-page';

export const analyticsFeature: AdminFeature = {
  permission: 'analytics',
  routes: [{ path: analyticsPaths.dashboard, element: <AnalyticsPage /> }],
  navigation: { label: 'Analytics', path: analyticsPaths.dashboard, Icon: ChartColumn },
};
