import type { ReactNode } from 'react';
import { classes } from '../../ui/classes';
import { label, muted } from '../../ui/text.css';
import * as styles from './stat-list.css';

export interface Figure {
  readonly name: string;
  readonly value: ReactNode;
  readonly remark: ReactNode;
}

export function Figures({ figures }: { figures: readonly Figure[] }): ReactNode {
  return (
    <dl className={styles.figures}>
      {figures.map(({ name, value, remark }) => (
        <div key={name} className={styles.figure}>
          <dt className={label}>{name}</dt>
          <dd className={styles.value}>{value}</dd>
          <dd className={classes(muted, styles.remark)}>{remark}</dd>
        </div>
      ))}
    </dl>
  );
}
