import * as Tabs from '@radix-ui/react-tabs';
import type { ReactNode } from 'react';
import { stack } from '../../ui/layout.css';
import { Notice } from '../../ui/notice';
import { headline, link, muted } from '../../ui/text.css';
import { LeftOutNote, Overview, Popular, Recent } from '../features/analytics/panels';
import { EmptyState } from '../features/shell/empty-state';
import { tab, tabs } from '../features/shell/shell.css';
import { useTitle } from '../features/shell/use-title';
import { live, trpc } from '../trpc';

function NoViews(): ReactNode {
  return (
    <EmptyState title="No views yet">
      Open{' '}
      <a href="/" className={link}>
        the site
      </a>{' '}
      and come back. A page counts a second after it is seen.
    </EmptyState>
  );
}

function Dashboard(): ReactNode {
  const stats = trpc.analytics.stats.useQuery(undefined, live);
  const recent = trpc.analytics.recentViews.useQuery(undefined, live);
  const popular = trpc.analytics.popularPages.useQuery(undefined, live);
  const leftOut = trpc.analytics.leftOut.useQuery(undefined, live);

  if ([stats, recent, popular].some(({ isError }) => isError)) {
    return <Notice tone="error">Failed to load analytics data. Please refresh the page.</Notice>;
  }
  if (!stats.data || !recent.data || !popular.data) {
    return (
      <p role="status" className={muted}>
        Loading analytics data...
      </p>
    );
  }
  const panels = {
    Overview: <Overview stats={stats.data} />,
    Recent: <Recent views={recent.data} />,
    Popular: <Popular pages={popular.data} />,
  };
  return (
    <Tabs.Root defaultValue="Overview" className={stack.loose}>
      <Tabs.List aria-label="Analytics" className={tabs}>
        {Object.keys(panels).map((name) => (
          <Tabs.Trigger key={name} value={name} className={tab}>
            {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {Object.entries(panels).map(([name, panel]) => (
        <Tabs.Content key={name} value={name}>
          {stats.data.length > 0 ? panel : <NoViews />}
        </Tabs.Content>
      ))}
      <LeftOutNote leftOut={leftOut.data ?? []} />
    </Tabs.Root>
  );
}

export function Analytics(): ReactNode {
  useTitle('Analytics Dashboard');
  return (
    <>
      <h1 className={headline}>Analytics Dashboard</h1>
      <Dashboard />
    </>
  );
}
