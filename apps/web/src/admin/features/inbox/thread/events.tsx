import { useState, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { Byline } from '../../../shared/byline';
import * as styles from './thread.css';
import type { Line } from './timeline';

/** Shows the last of a run of events, and the others on request. */
export function Events({ events }: { events: readonly Line[] }): ReactNode {
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <li className={styles.events}>
      <div>
        {events.slice(isUnfolded ? 0 : -1).map(({ id, date, personId, text }) => (
          <p key={id} className={styles.event}>
            <bdi>{text}</bdi>
            <Byline time={date} personId={personId} className={styles.eventTime} />
          </p>
        ))}
      </div>
      {events.length > 1 && (
        <Button
          look="text"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
          className={styles.eventsButton}
        >
          {isUnfolded ? 'Fewer' : `${events.length - 1} more`}
        </Button>
      )}
    </li>
  );
}
