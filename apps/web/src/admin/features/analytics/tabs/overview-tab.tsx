import type { ReactNode } from 'react';
import { dayRange } from '../../../../shared/dates';
import { stack } from '../../../../ui/layout.css';
import { note } from '../../../../ui/text.css';
import { QueryStatus } from '../../../shared/query-status';
import { trpc } from '../../../shared/trpc';
import { Breakdowns } from '../panels/breakdowns';
import { DailyCards } from '../panels/daily-cards';
import { dashboardQueryOptions, type DashboardTabProps } from '../dashboard/dashboard-tab';
import { NoViews } from './no-views';
import { Panel } from '../panels/panel';
import { Totals } from '../panels/totals';
import { TrafficPanel } from '../panels/traffic-panel';

export function OverviewTab({ query, dashboard }: DashboardTabProps): ReactNode {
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
