import type { DailyStat } from '@postern/contracts/analytics';
import type { ReactNode } from 'react';
import { longDate } from '../../../../shared/dates';
import * as text from '../../../../ui/text.css';
import * as styles from './daily-cards.css';
import { formatCount } from '../dashboard/format';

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
