import * as Tabs from '@radix-ui/react-tabs';
import { useIsFetching } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { longDate } from '../../../shared/dates';
import { classes } from '../../../ui/classes';
import { stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import { muted, note } from '../../../ui/text.css';
import { PageHeader } from '../../shared/page-header';
import { tab, tabs } from '../../shared/tabs.css';
import { trpc } from '../../shared/trpc';
import { describeError, getErrorCode } from '../../shared/trpc-errors';
import { oneOf, useUrlState } from '../../shared/use-url-state';
import { dashboardQueryOptions } from './dashboard/dashboard-tab';
import { parseDashboardQuery } from './dashboard/dashboard-url';
import { loadingMark, refreshing, visitorsOnline } from './dashboard/dashboard.css';
import { FilterChips } from './filters/filter-chips';
import { Footnote } from './panels/footnote';
import { TodayLine } from './panels/today-line';
import { OverviewTab } from './tabs/overview-tab';
import { PipelineTab } from './tabs/pipeline-tab';
import { PopularTab } from './tabs/popular-tab';
import { CustomRangeForm, RangePicker } from './filters/range-picker';
import { RecentTab } from './tabs/recent-tab';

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
  } = trpc.analytics.overview.useQuery(query, dashboardQueryOptions);
  // Each tab has queries of its own. One that only refreshes what it has needs no mark.
  const isLoading = useIsFetching({ predicate: ({ state }) => state.data === undefined }) > 0;
  return (
    <>
      <TodayLine />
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
          aria-busy={isLoading}
          className={classes(stack.loose, isLoading && refreshing)}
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
      {dashboard && isLoading && (
        <p role="status" className={loadingMark}>
          Loading new figures...
        </p>
      )}
    </>
  );
}
