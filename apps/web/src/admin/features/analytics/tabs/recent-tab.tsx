import type { RecentView } from '@postern/contracts/analytics';
import { shownRows } from '@postern/contracts/dashboard';
import type { ReactNode } from 'react';
import { dateAndTime } from '../../../../shared/dates';
import { useSettings } from '../../../../shared/page-state';
import { Table } from '../../../../ui/table';
import { QueryStatus } from '../../../shared/query-status';
import { trpc } from '../../../shared/trpc';
import { CutNote } from '../panels/cut-note';
import { dashboardQueryOptions, type DashboardTabProps } from '../dashboard/dashboard-tab';
import { FilterLink } from '../filters/filter-link';
import { NoViews } from './no-views';
import { Panel } from '../panels/panel';
import * as styles from './recent-tab.css';

function describeReferrer(referrer: string | null): string {
  if (!referrer) return 'Direct';
  const host = /\/\/([^/]*)/.exec(referrer)?.[1];
  return host ?? referrer;
}

export function RecentViews({ views }: { views: readonly RecentView[] }): ReactNode {
  const { timeZone } = useSettings();
  return (
    <Table
      caption="Recent page views"
      className={styles.table}
      onPhone="inline"
      columns={['Path', 'Time', 'Device', 'Referrer']}
      rows={views.map(({ path, timestamp, deviceType, referrer }) => [
        <FilterLink name="page" value={path} className={styles.pathLink}>
          {path}
        </FilterLink>,
        dateAndTime(timestamp, timeZone),
        deviceType ?? 'Unknown',
        describeReferrer(referrer),
      ])}
    />
  );
}

export function RecentTab({ query }: DashboardTabProps): ReactNode {
  const views = trpc.analytics.recentViews.useQuery(query, dashboardQueryOptions);
  if (views.data?.length === 0) return <NoViews />;
  return (
    <Panel title="Recent Views" query={query} table="recent">
      <QueryStatus query={views} subject="the views" />
      {views.data && <RecentViews views={views.data} />}
      <CutNote count={views.data?.length ?? 0} limit={shownRows.list} which="newest" />
    </Panel>
  );
}
