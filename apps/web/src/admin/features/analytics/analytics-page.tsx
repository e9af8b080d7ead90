import type { Dashboard, DashboardQuery } from '@postern/contracts/dashboard';
import * as Tabs from '@radix-ui/react-tabs';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { dayRange, longDate } from '../../../shared/dates';
import { classes } from '../../../ui/classes';
import { stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import { muted, note } from '../../../ui/text.css';
import { EmptyState } from '../../shared/empty-state';
import { PageHeader } from '../../shared/page-header';
import { narrow } from '../../shared/page.css';
import { QueryStatus } from '../../shared/query-status';
import { tab, tabs } from '../../shared/tabs.css';
import { liveQueryOptions, trpc } from '../../shared/trpc';
import { describeError, getErrorCode } from '../../shared/trpc-errors';
import { oneOf, useUrlState } from '../../shared/use-url-state';
import { Breakdowns } from './breakdowns';
import { DailyCards, PopularPages, RecentViews } from './daily-cards';
import { parseDashboardQuery } from './dashboard-url';
import { refreshing, visitorsOnline } from './dashboard.css';
import { Footnote } from './footnote';
import { Panel } from './metrics-table';
import { PipelinePanels } from './pipeline-tab';
import { CustomRangeForm, FilterChips, RangePicker } from './range-picker';
import { Totals } from './totals';
import { TrafficPanel } from './traffic-panel';

const dashboardQueryOptions = { ...liveQueryOptions, placeholderData: keepPreviousData };

interface TabProps {
  readonly query: DashboardQuery;
  readonly dashboard: Dashboard;
}

function NoViews(): ReactNode {
  return (
    <EmptyState title="No views here yet">
      Choose a longer range or remove a filter. To see a first view, open the site in a private window: your
      own are left out while you are signed in.
    </EmptyState>
  );
}

function OverviewTab({ query, dashboard }: TabProps): ReactNode {
  const stats = trpc.analytics.stats.useQuery(query, dashboardQueryOptions);
  return (
    <div className={stack.loose}>
      <div className={stack.normal}>
        <p
          className={note}
        >{`${dayRange(dashboard.range)}, compared with ${dayRange(dashboard.previous.range)}`}</p>
        <Totals {...dashboard} query={query} />
      </div>
      {dashboard.totals.views === 0 ? (
        <NoViews />
      ) : (
        <>
          <TrafficPanel {...dashboard} query={query} />
          <Panel title="Latest Days" query={query} table="days">
            <QueryStatus query={stats} subject="the days" />
            {stats.data && <DailyCards stats={stats.data} />}
          </Panel>
          <Breakdowns {...dashboard} query={query} />
        </>
      )}
    </div>
  );
}

function RecentTab({ query }: TabProps): ReactNode {
  const views = trpc.analytics.recentViews.useQuery(query, dashboardQueryOptions);
  if (views.data?.length === 0) return <NoViews />;
  return (
    <Panel title="Recent Views" query={query} table="recent">
      <QueryStatus query={views} subject="the views" />
      {views.data && <RecentViews views={views.data} />}
    </Panel>
  );
}

function PopularTab({ query }: TabProps): ReactNode {
  const pages = trpc.analytics.popularPages.useQuery(query, dashboardQueryOptions);
  if (pages.data?.length === 0) return <NoViews />;
  return (
    <div className={narrow}>
      <Panel title="Most Viewed" query={query} table="popular">
        <QueryStatus query={pages} subject="the pages" />
        {pages.data && <PopularPages pages={pages.data} />}
      </Panel>
    </div>
  );
}

function PipelineTab({ query }: TabProps): ReactNode {
  const pipeline = trpc.pipeline.funnel.useQuery(query, dashboardQueryOptions);
  return (
    <>
      <QueryStatus query={pipeline} subject="the pipeline" />
      {pipeline.data && <PipelinePanels {...pipeline.data} query={query} />}
    </>
  );
}

const tabComponents = {
  Overview: OverviewTab,
  Recent: RecentTab,
  Popular: PopularTab,
  Pipeline: PipelineTab,
};

export function AnalyticsPage(): ReactNode {
  const [parameters, updateUrl] = useUrlState();
  const query = parseDashboardQuery(parameters);
  const {
    data: dashboard,
    error,
    isPending,
    isPlaceholderData,
  } = trpc.analytics.overview.useQuery(query, dashboardQueryOptions);
  return (
    <>
      <PageHeader title="Analytics Dashboard">
        {dashboard && (
          <p
            data-is-busy={dashboard.onNow > 0}
            className={classes(note, visitorsOnline)}
          >{`${dashboard.onNow} on now`}</p>
        )}
        <RangePicker query={query} shownRange={dashboard?.range} />
      </PageHeader>
      <CustomRangeForm query={query} />
      <FilterChips filters={query.filters} />
      {error && (
        <Notice tone="error">
          {getErrorCode(error) === 'BAD_REQUEST'
            ? describeError(error)
            : 'Failed to load analytics data. Please refresh the page.'}
        </Notice>
      )}
      {isPending && (
        <p role="status" className={muted}>
          Loading analytics data...
        </p>
      )}
      {dashboard?.incompleteThrough && (
        <Notice>{`Single views up to ${longDate(dashboard.incompleteThrough)} have been deleted, and parts of this view need them. Totals stay complete with one filter or none.`}</Notice>
      )}
      {dashboard && (
        <Tabs.Root
          value={oneOf(Object.keys(tabComponents), parameters.get('tab')) ?? 'Overview'}
          onValueChange={(name) => updateUrl({ tab: name })}
          aria-busy={isPlaceholderData}
          className={classes(stack.loose, isPlaceholderData && refreshing)}
        >
          <Tabs.List aria-label="Analytics" className={tabs}>
            {Object.keys(tabComponents).map((name) => (
              <Tabs.Trigger key={name} value={name} className={tab}>
                {name}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          {Object.entries(tabComponents).map(([name, Tab]) => (
            <Tabs.Content key={name} value={name}>
              <Tab query={query} dashboard={dashboard} />
            </Tabs.Content>
          ))}
          <Footnote {...dashboard} />
        </Tabs.Root>
      )}
    </>
  );
}
