import type { Fact, Point } from '@postern/content/types';
import type { ReactNode } from 'react';
import { classes } from '../../../ui/classes';
import * as text from '../../../ui/text.css';
import { balancedItem, type Across } from './balanced';
import * as styles from './points.css';
import { twoDigits } from './section';

interface PointListProps {
  readonly points: readonly Point[];
}

/** With a `stepLabel`, the points are numbered steps. */
export function Columns({
  points,
  across,
  stepLabel,
}: PointListProps & { across: Across; stepLabel?: string }): ReactNode {
  const List = stepLabel ? 'ol' : 'ul';
  return (
    <List className={styles.columns}>
      {points.map(({ title, description }, index) => (
        <li key={index} className={classes(styles.point, balancedItem(index, points.length, across))}>
          {stepLabel && <p className={text.accentLabel}>{`${stepLabel} ${index + 1}`}</p>}
          <h3 className={text.title}>{title}</h3>
          <p className={text.muted}>{description}</p>
        </li>
      ))}
    </List>
  );
}

export function Rows({ points }: PointListProps): ReactNode {
  if (points.length === 0) return null;
  return (
    <dl className={styles.rows}>
      {points.map(({ title, description }, index) => (
        <div key={index} className={styles.row}>
          <dt className={text.subtitle}>{title}</dt>
          <dd className={text.muted}>{description}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Shows numbered steps that are joined by a vertical line. */
export function NumberedSteps({ points, isSmall }: PointListProps & { isSmall?: boolean }): ReactNode {
  return (
    <ol>
      {points.map(({ title, description }, index) => (
        <li key={index} className={styles.step}>
          <span aria-hidden className={styles.stepNumber}>
            {twoDigits(index + 1)}
          </span>
          <div className={styles.stepWords}>
            <h3 className={isSmall ? text.subtitle : text.title}>{title}</h3>
            <p className={isSmall ? text.note : text.muted}>{description}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}

export function Bullets({ items }: { items: readonly ReactNode[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <ul className={styles.bullets}>
      {items.map((item, index) => (
        <li key={index} className={styles.bullet}>
          <span>{item}</span>
        </li>
      ))}
    </ul>
  );
}

export function Facts({ facts }: { facts: readonly Fact[] }): ReactNode {
  return (
    <dl className={styles.facts}>
      {facts.map(({ value, label }, index) => (
        <div key={index} className={classes(styles.fact, balancedItem(index, facts.length, 4))}>
          <dt className={text.note}>{label}</dt>
          <dd className={styles.factValue}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
