import type { ReactNode } from 'react';
import { classes } from '../../ui/classes';
import { label, muted } from '../../ui/text.css';
import * as styles from './stat-list.css';

export interface Stat {
  readonly name: string;
  readonly value: ReactNode;
  readonly note: ReactNode;
}

export function StatList({ stats }: { stats: readonly Stat[] }): ReactNode {
  return (
    <dl className={styles.list}>
      {stats.map(({ name, value, note }) => (
        <div key={name} className={styles.stat}>
          <dt className={label}>{name}</dt>
          <dd className={styles.value}>{value}</dd>
          <dd className={classes(muted, styles.note)}>{note}</dd>
        </div>
      ))}
    </dl>
  );
}
