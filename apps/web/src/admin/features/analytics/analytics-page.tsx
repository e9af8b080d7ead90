import type { Dashboard, DashboardQuery } from '@postern/contracts/dashboard';
import * as Tabs from '@radix-ui/react-tabs';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { dayRange, longDate } from '../../../shared/dates';
import { classes } from '../../../ui/classes';
import { stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import { muted, note } from '../../../ui/text.css';
import { Breakdowns } from './breakdowns';
import { CustomRange, FilterChips, RangePicker } from './range-picker';
import { dashboardQueryOf } from './dashboard-url';
import { onNow, stale } from './dashboard.css';
import { Panel } from './metrics-table';
import { Footnote } from './footnote';
import { DailyCards, Popular, Recent } from './daily-cards';
import { PipelinePanels } from './pipeline-tab';
import { Totals } from './totals';
import { Trend } from './traffic-panel';
import { EmptyState } from '../../shared/empty-state';
import { Loading } from '../../shared/query-status';
import { PageHead } from '../../shared/page-header';
import { narrow, tab, tabs } from '../../shared/page.css';
import { oneOf, useUrlState } from '../../shared/use-url-state';
import { causeOf, codeOf, live, trpc } from '../../shared/trpc';

const kept = { ...live, placeholderData: keepPreviousData };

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
  const stats = trpc.analytics.stats.useQuery(query, kept);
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
          <Trend {...dashboard} query={query} />
          <Panel title="Latest Days" query={query} table="days">
            <Loading query={stats} what="the days" />
            {stats.data && <DailyCards stats={stats.data} />}
          </Panel>
          <Breakdowns {...dashboard} query={query} />
        </>
      )}
    </div>
  );
}

function RecentTab({ query }: TabProps): ReactNode {
  const views = trpc.analytics.recentViews.useQuery(query, kept);
  if (views.data?.length === 0) return <NoViews />;
  return (
    <Panel title="Recent Views" query={query} table="recent">
      <Loading query={views} what="the views" />
      {views.data && <Recent views={views.data} />}
    </Panel>
  );
}

function PopularTab({ query }: TabProps): ReactNode {
  const pages = trpc.analytics.popularPages.useQuery(query, kept);
  if (pages.data?.length === 0) return <NoViews />;
  return (
    <div className={narrow}>
      <Panel title="Most Viewed" query={query} table="popular">
        <Loading query={pages} what="the pages" />
        {pages.data && <Popular pages={pages.data} />}
      </Panel>
    </div>
  );
}

function PipelineTab({ query }: TabProps): ReactNode {
  const pipeline = trpc.pipeline.funnel.useQuery(query, kept);
  return (
    <>
      <Loading query={pipeline} what="the pipeline" />
      {pipeline.data && <PipelinePanels {...pipeline.data} query={query} />}
    </>
  );
}

const panels = { Overview: OverviewTab, Recent: RecentTab, Popular: PopularTab, Pipeline: PipelineTab };

export function Analytics(): ReactNode {
  const [parameters, change] = useUrlState();
  const query = dashboardQueryOf(parameters);
  const {
    data: dashboard,
    error,
    isPending,
    isPlaceholderData,
  } = trpc.analytics.overview.useQuery(query, kept);
  return (
    <>
      <PageHead title="Analytics Dashboard">
        {dashboard && (
          <p
            data-is-busy={dashboard.onNow > 0}
            className={classes(note, onNow)}
          >{`${dashboard.onNow} on now`}</p>
        )}
        <RangePicker query={query} shown={dashboard?.range} />
      </PageHead>
      <CustomRange query={query} />
      <FilterChips filters={query.filters} />
      {error && (
        <Notice tone="error">
          {codeOf(error) === 'BAD_REQUEST'
            ? causeOf(error)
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
          value={oneOf(Object.keys(panels), parameters.get('tab')) ?? 'Overview'}
          onValueChange={(name) => change({ tab: name })}
          aria-busy={isPlaceholderData}
          className={classes(stack.loose, isPlaceholderData && stale)}
        >
          <Tabs.List aria-label="Analytics" className={tabs}>
            {Object.keys(panels).map((name) => (
              <Tabs.Trigger key={name} value={name} className={tab}>
                {name}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          {Object.entries(panels).map(([name, Tab]) => (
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
