import type { DailyStat, LeftOut, PopularPage, RecentView } from '@postern/contracts/analytics';
import type { LeftOutReason } from '@postern/contracts/page-view';
import type { ReactNode } from 'react';
import { dateAndTime, longDate } from '../../../shared/dates';
import { useSettings } from '../../../shared/page-state';
import { Table } from '../../../ui/table';
import * as text from '../../../ui/text.css';
import * as styles from './panels.css';

const count = (number: number): string => number.toLocaleString('en-US');

export function Overview({ stats }: { stats: readonly DailyStat[] }): ReactNode {
  return (
    <ul className={styles.days}>
      {stats.slice(0, 7).map((stat) => (
        <li key={stat.id} className={styles.day}>
          <h2 className={styles.date}>
            {/* The date is already the site's own, and no zone may move it. */}
            <span className={text.title}>{longDate(stat.date, 'UTC')}</span>
          </h2>
          <dl>
            {Object.entries({
              'Unique Visitors': count(stat.uniqueVisitors),
              'Page Views': count(stat.totalPageViews),
              'Avg. Time on Site': `${stat.avgTimeOnSite.toFixed(2)} min`,
            }).map(([name, value]) => (
              <div key={name} className={styles.figure}>
                <dt className={text.note}>{name}</dt>
                <dd className={text.subtitle}>{value}</dd>
              </div>
            ))}
          </dl>
        </li>
      ))}
    </ul>
  );
}

export function Recent({ views }: { views: readonly RecentView[] }): ReactNode {
  const { timeZone } = useSettings();
  return (
    <Table
      caption="Recent page views"
      className={styles.paths}
      columns={['Path', 'Time', 'Device', 'Referrer']}
      rows={views.map(({ path, timestamp, deviceType, referrer }) => [
        <code className={text.mono}>{path}</code>,
        dateAndTime(timestamp, timeZone),
        deviceType ?? 'Unknown',
        referrer ? (/\/\/([^/]*)/.exec(referrer)?.[1] ?? referrer) : 'Direct',
      ])}
    />
  );
}

export function Popular({ pages }: { pages: readonly PopularPage[] }): ReactNode {
  return (
    <Table
      caption="Most viewed pages"
      className={styles.counts}
      columns={['Path', 'Views']}
      rows={pages.map((page) => [<code className={text.mono}>{page.path}</code>, count(page.count)])}
    />
  );
}

const reasons: Record<LeftOutReason, string> = { bot: 'by bots', admin: 'of admin pages' };

export function LeftOutNote({ leftOut }: { leftOut: readonly LeftOut[] }): ReactNode {
  const parts = leftOut.map((views) => `${count(views.count)} ${reasons[views.reason]}`);
  return (
    <p className={text.note}>
      {`Days and times are in ${useSettings().timeZone}.`}
      {parts.length > 0 && ` Views left out: ${parts.join(', ')}.`}
    </p>
  );
}
