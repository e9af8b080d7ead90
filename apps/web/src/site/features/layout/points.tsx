import type { Fact, Point } from '@postern/content/types';
import type { ReactNode } from 'react';
import * as text from '../../../ui/text.css';
import * as styles from './points.css';
import { twoDigits } from './section';

interface PointListProps {
  readonly points: readonly Point[];
}

export function Columns(
  props: PointListProps & { across: keyof typeof styles.list; isOrdered?: boolean },
): ReactNode {
  const List = props.isOrdered ? 'ol' : 'ul';
  return (
    <List className={styles.list[props.across]}>
      {props.points.map(({ title, description }, index) => (
        <li key={title} className={styles.point}>
          {props.isOrdered && <p className={text.accentLabel}>{`Step ${index + 1}`}</p>}
          <h3 className={text.title}>{title}</h3>
          <p className={text.muted}>{description}</p>
        </li>
      ))}
    </List>
  );
}

export function Rows({ points }: PointListProps): ReactNode {
  return (
    <dl className={styles.rows}>
      {points.map(({ title, description }) => (
        <div key={title} className={styles.row}>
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
        <li key={title} className={styles.step}>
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
      {facts.map(({ value, label }) => (
        <div key={label} className={styles.fact}>
          <dt className={text.note}>{label}</dt>
          <dd className={styles.factValue}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
