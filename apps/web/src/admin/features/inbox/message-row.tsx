import { messagePath, type Message } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { classes } from '../../../ui/classes';
import * as text from '../../../ui/text.css';
import { Timestamp } from '../../shared/timestamp';
import * as styles from './inbox.css';
import { MessageTags } from './message-tags';

/** What a message's page is told by the list that led to it. */
export interface MessageLinkState {
  readonly listSearch?: string;
}

export function MessageRow({ message }: { message: Message }): ReactNode {
  const state: MessageLinkState = { listSearch: useLocation().search };
  const [heading, from, body] =
    message.kind === 'report'
      ? [message.title, message.contactEmail, message.description]
      : [message.name, message.company ?? message.email ?? message.phone, message.message];
  return (
    <li>
      <Link to={messagePath(message.id)} state={state} className={styles.messageRow}>
        {!message.isRead && <span role="img" aria-label="Unread" className={styles.unreadDot} />}
        <div>
          <p className={styles.truncated}>
            <bdi className={classes(!message.isRead && text.subtitle)}>{heading}</bdi>
            &ensp;<bdi className={text.note}>{from}</bdi>
          </p>
          <p dir="auto" className={classes(text.note, styles.truncated)}>
            {message.spamReason ?? body.slice(0, 300)}
          </p>
        </div>
        <div className={styles.messageRowEnd}>
          <MessageTags message={message} />
          <Timestamp time={message.date} className={classes(text.mono, text.muted)} />
        </div>
      </Link>
    </li>
  );
}
