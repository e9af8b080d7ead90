import type { ReactNode } from 'react';
import { container } from '../../../ui/layout.css';
import { headline } from '../../../ui/text.css';
import * as styles from './section.css';

export function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}

interface SectionProps {
  readonly number: number;
  readonly title: string;
  readonly lead?: ReactNode;
  readonly id?: string;
  /** On a wide screen, this puts the heading above the content or beside it. */
  readonly layout?: keyof typeof styles.body;
  /** A band has a contrasting background across the whole width. */
  readonly isBand?: boolean;
  readonly children: ReactNode;
}

export function Section({
  number,
  title,
  lead,
  id,
  layout = 'stacked',
  isBand,
  children,
}: SectionProps): ReactNode {
  return (
    <section id={id} className={isBand ? styles.band : styles.plain}>
      <div className={container}>
        <p aria-hidden className={styles.number}>
          {twoDigits(number)}
        </p>
        <div className={styles.body[layout]}>
          <div className={styles.heading[layout]}>
            <h2 className={headline}>{title}</h2>
            {lead && <p className={styles.lead}>{lead}</p>}
          </div>
          {children}
        </div>
      </div>
    </section>
  );
}
