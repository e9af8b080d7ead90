import { dollars, type Message } from '@postern/contracts/inbox';
import { replyWithinMs, type Status } from '@postern/contracts/workflow';
import type { ReactNode } from 'react';
import { tag } from '../../../ui/tag.css';
import { trpc } from '../../shared/trpc';
import { useNow } from '../../shared/use-now';
import { capitalized, duration } from '../../shared/format';
import { marks } from './inbox.css';

const tones: Partial<Record<Status, keyof typeof tag>> = {
  qualified: 'calm',
  won: 'success',
  resolved: 'success',
};

const soonMs = 4 * 60 * 60_000;

function TimeLeft({ since }: { since: string }): ReactNode {
  const now = useNow();
  const left = Math.min(Date.parse(since) + replyWithinMs - now, replyWithinMs);
  if (left < 0) return <span className={tag.danger}>{duration(-left)} overdue</span>;
  return <span className={left < soonMs ? tag.accent : tag.plain}>{duration(left)} left</span>;
}

function FollowUp({ day }: { day: string }): ReactNode {
  const today = trpc.inbox.summary.useQuery().data?.today ?? '';
  const date = new Date(day).toLocaleDateString('en-US', { month: 'short', day: 'numeric', timeZone: 'UTC' });
  return (
    <span className={day <= today ? tag.caution : tag.plain}>
      {day <= today ? 'Follow-up due' : `Follow up ${date}`}
    </span>
  );
}

/** Where a message stands, at a glance. */
export function Marks({ message }: { message: Message }): ReactNode {
  const { kind, status, spamReason, followUpOn } = message;
  const value = kind === 'enquiry' && message.value !== null ? ` ${dollars(message.value)}` : '';
  return (
    <div className={marks}>
      {kind === 'report' && (
        <span className={message.isUrgent ? tag.danger : tag.calm}>
          {message.isUrgent ? 'Urgent report' : 'Report'}
        </span>
      )}
      <span className={tag[tones[status] ?? 'plain']}>
        {spamReason ? 'Spam' : capitalized(status) + value}
      </span>
      {status === 'new' && !spamReason && <TimeLeft since={message.date} />}
      {followUpOn && <FollowUp day={followUpOn} />}
    </div>
  );
}
