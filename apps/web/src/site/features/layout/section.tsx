import type { ReactNode } from 'react';
import { container } from '../../../ui/layout.css';
import { headline } from '../../../ui/text.css';
import * as styles from './section.css';

export function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}

/** A single item would leave the rest of its row empty, so it stands beside the heading. */
export function layoutFor(items: readonly unknown[]): keyof typeof styles.body {
  return items.length === 1 ? 'side' : 'stacked';
}

interface SectionProps {
  readonly title: string;
  readonly lead?: ReactNode;
  readonly id?: string;
  /** On a wide screen, this puts the heading above the content or beside it. */
  readonly layout?: keyof typeof styles.body;
  /** A band has a contrasting background across the whole width. */
  readonly isBand?: boolean;
  readonly children: ReactNode;
}

/** The page's sections are numbered by a CSS counter, so one that is left out leaves no gap. */
export function Section({ title, lead, id, layout = 'stacked', isBand, children }: SectionProps): ReactNode {
  return (
    <section id={id} className={isBand ? styles.band : styles.plain}>
      <div className={container}>
        <p aria-hidden className={styles.number} />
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
