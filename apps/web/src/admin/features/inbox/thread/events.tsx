import { useState, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { Byline } from '../../../shared/byline';
import * as styles from './thread.css';
import { pickHeadline, type Line } from './timeline';

/** Shows one of a run of events, and the others on request. */
export function Events({ events }: { events: readonly Line[] }): ReactNode {
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <li className={styles.events}>
      <div>
        {(isUnfolded ? events : pickHeadline(events)).map(({ id, date, personId, text }) => (
          <p key={id} className={styles.event}>
            <bdi>{text}</bdi>&ensp;
            <Byline isBrief time={date} personId={personId} className={styles.eventTime} />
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
