import type { PopularPage } from '@postern/contracts/analytics';
import { shownRows } from '@postern/contracts/dashboard';
import type { ReactNode } from 'react';
import { narrow } from '../../../shared/page.css';
import { QueryStatus } from '../../../shared/query-status';
import { trpc } from '../../../shared/trpc';
import { CutNote } from '../panels/cut-note';
import { dashboardQueryOptions, type DashboardTabProps } from '../dashboard/dashboard-tab';
import { formatCount } from '../dashboard/format';
import { MetricsTable } from '../panels/metrics-table';
import { NoViews } from './no-views';
import { Panel } from '../panels/panel';

function PopularPages({ pages }: { pages: readonly PopularPage[] }): ReactNode {
  return (
    <MetricsTable
      caption="Most viewed pages"
      columns={['Path', 'Views']}
      rows={pages.map(({ path, count: views }) => ({
        name: path,
        filter: { name: 'page', value: path },
        barValue: views,
        cells: [formatCount(views)],
      }))}
    />
  );
}

export function PopularTab({ query }: DashboardTabProps): ReactNode {
  const pages = trpc.analytics.popularPages.useQuery(query, dashboardQueryOptions);
  if (pages.data?.length === 0) return <NoViews />;
  return (
    <div className={narrow}>
      <Panel title="Most Viewed" query={query} table="popular">
        <QueryStatus query={pages} subject="the pages" />
        {pages.data && <PopularPages pages={pages.data} />}
        <CutNote count={pages.data?.length ?? 0} limit={shownRows.list} which="top" />
      </Panel>
    </div>
  );
}
