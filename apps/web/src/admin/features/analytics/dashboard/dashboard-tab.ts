import type { Dashboard, DashboardQuery } from '@postern/contracts/dashboard';
import { keepPreviousData } from '@tanstack/react-query';
import { liveQueryOptions, slowCallOptions } from '../../../shared/trpc';

export interface DashboardTabProps {
  readonly query: DashboardQuery;
  readonly dashboard: Dashboard;
}

/** The old numbers stay on screen while a new range or filter loads, so that the page does not jump. */
export const dashboardQueryOptions = {
  ...liveQueryOptions,
  ...slowCallOptions,
  placeholderData: keepPreviousData,
};
