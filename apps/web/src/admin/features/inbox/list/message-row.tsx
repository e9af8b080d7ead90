import { messagePath, type Message } from '@postern/contracts/inbox';
import { routingReasons } from '@postern/contracts/routing';
import type { ComponentProps, ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { classes } from '../../../../ui/classes';
import * as text from '../../../../ui/text.css';
import { Timestamp } from '../../../shared/timestamp';
import * as styles from '../message/inbox.css';
import { MessageTags } from '../message/message-tags';
import { summarize } from '../message/summarize';
import { row, rowTarget } from './selection.css';

/** The link carries the list's query string and hash, so that the message's page can link back to the same row. */
export interface MessageLinkState {
  readonly listSearch?: string;
}

interface MessageRowProps {
  readonly message: Message;
  /** Only the inbox's own list gives its rows a hash and a checkbox. */
  readonly rowHash?: string;
  readonly checkbox?: ComponentProps<'input'>;
}

export function MessageRow({ message, rowHash = '', checkbox }: MessageRowProps): ReactNode {
  const state: MessageLinkState = { listSearch: useLocation().search + rowHash };
  const { heading, sender, body } = summarize(message);
  const reason =
    message.kind === 'other' ? message.reason && routingReasons[message.reason] : message.spamReason;
  return (
    <li className={row}>
      {checkbox && (
        <label className={rowTarget}>
          <input {...checkbox} aria-label={`Select ${heading}`} />
        </label>
      )}
      <Link
        to={messagePath(message.id)}
        state={state}
        onClick={() => history.replaceState(history.state, '', rowHash)}
        className={styles.messageRow}
      >
        {!message.isRead && <span role="img" aria-label="Unread" className={styles.unreadDot} />}
        <div>
          <p className={styles.truncated}>
            <bdi className={classes(!message.isRead && text.subtitle)}>{heading}</bdi>
            &ensp;<bdi className={text.note}>{sender}</bdi>
          </p>
          <p dir="auto" className={classes(text.note, styles.truncated)}>
            {body.slice(0, 300)}
          </p>
          {reason && <p className={classes(text.note, styles.truncated)}>{reason}</p>}
        </div>
        <div className={styles.messageRowEnd}>
          <MessageTags message={message} />
          <Timestamp time={message.date} className={classes(text.mono, text.muted)} />
        </div>
      </Link>
    </li>
  );
}
