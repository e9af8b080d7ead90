import type { DailyStat, PopularPage, RecentView } from '@postern/contracts/analytics';
import type { ReactNode } from 'react';
import { dateAndTime, longDate } from '../../../shared/dates';
import { useSettings } from '../../../shared/page-state';
import { Table } from '../../../ui/table';
import * as text from '../../../ui/text.css';
import { MetricsTable, FilterLink } from './metrics-table';
import * as styles from './daily-cards.css';
import { formatCount } from './format';

export function DailyCards({ stats }: { stats: readonly DailyStat[] }): ReactNode {
  return (
    <ul className={styles.days}>
      {stats.slice(0, 7).map((stat) => (
        <li key={stat.id} className={styles.day}>
          <h3 className={styles.date}>{longDate(stat.date)}</h3>
          <dl className={styles.stats}>
            {Object.entries({
              'Unique Visitors': formatCount(stat.uniqueVisitors),
              'Page Views': formatCount(stat.totalPageViews),
              'Avg. Time on Site': `${stat.avgTimeOnSite.toFixed(2)} min`,
            }).map(([name, value]) => (
              <div key={name} className={styles.stat}>
                <dt className={text.muted}>{name}</dt>
                <dd className={styles.value}>{value}</dd>
              </div>
            ))}
          </dl>
        </li>
      ))}
    </ul>
  );
}

export function RecentViews({ views }: { views: readonly RecentView[] }): ReactNode {
  const { timeZone } = useSettings();
  return (
    <Table
      caption="Recent page views"
      className={styles.paths}
      onPhone="inline"
      columns={['Path', 'Time', 'Device', 'Referrer']}
      rows={views.map(({ path, timestamp, deviceType, referrer }) => [
        <FilterLink name="page" value={path} className={styles.path}>
          {path}
        </FilterLink>,
        dateAndTime(timestamp, timeZone),
        deviceType ?? 'Unknown',
        referrer ? (/\/\/([^/]*)/.exec(referrer)?.[1] ?? referrer) : 'Direct',
      ])}
    />
  );
}

export function PopularPages({ pages }: { pages: readonly PopularPage[] }): ReactNode {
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
