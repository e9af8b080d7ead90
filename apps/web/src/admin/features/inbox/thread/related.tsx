import { mergeSchema, messagePath, type MessagePageData } from '@postern/contracts/inbox';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { classes } from '../../../../ui/classes';
import { Confirm } from '../../../../ui/confirm';
import { Input } from '../../../../ui/field';
import * as text from '../../../../ui/text.css';
import { capitalize } from '../../../shared/format';
import { ListRow } from '../../../shared/list-row';
import { Section } from '../../../shared/section';
import { Timestamp } from '../../../shared/timestamp';
import { trpc } from '../../../shared/trpc';
import { truncated } from '../message/inbox.css';
import { disclosure } from './thread.css';

function MergeButton({
  id,
  otherId,
  otherName,
}: {
  id: number;
  otherId: number;
  otherName: string;
}): ReactNode {
  const navigate = useNavigate();
  const merge = trpc.inbox.merge.useMutation({
    onSuccess: (keptId) => navigate(messagePath(keptId), { replace: true }),
  });
  return (
    <Confirm
      look="text"
      label="Merge"
      question={`Merge with #${otherId}, from ${otherName}?`}
      onConfirm={() => merge.mutate({ id, otherId })}
    >
      The later lead joins the thread of the earlier, which keeps its origin. They then count as one, with one
      value. This cannot be undone.
    </Confirm>
  );
}

function MergeByNumber({ id }: { id: number }): ReactNode {
  const [typed, setTyped] = useState('');
  const otherId = mergeSchema.safeParse({ id, otherId: Number(typed.replace('#', '')) }).data?.otherId ?? 0;
  const other = trpc.inbox.list.useQuery(
    { search: `#${otherId}`, kind: 'enquiry' },
    { enabled: otherId > 0 },
  );
  const [lead] = other.data?.messages ?? [];
  const canMerge = lead?.kind === 'enquiry' && otherId !== id;
  return (
    <details>
      <summary className={disclosure}>Merge with another lead</summary>
      <Input
        label="Its Number"
        inputMode="numeric"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        error={other.isSuccess && !canMerge ? 'There is no other inquiry with this number' : undefined}
      />
      {canMerge && <MergeButton id={id} otherId={otherId} otherName={lead.name} />}
    </details>
  );
}

function summarize(message: MessagePageData['related'][number]): string {
  const state = message.spamReason ? 'Spam' : capitalize(message.status);
  return `${state}: ${message.kind === 'report' ? message.title : message.message.slice(0, 200)}`;
}

/** Lists the other messages from the same address, and merges leads. */
export function Related({ message: { id, kind }, related }: MessagePageData): ReactNode {
  return (
    <div>
      {related.length > 0 && (
        <Section title="From the Same Address">
          <ul>
            {related.map((other) => (
              <ListRow
                key={other.id}
                aside={
                  kind === 'enquiry' &&
                  other.kind === 'enquiry' && (
                    <MergeButton id={id} otherId={other.id} otherName={other.name} />
                  )
                }
              >
                <Link to={messagePath(other.id)} className={text.link}>
                  #{other.id}, <Timestamp time={other.date} />
                </Link>
                <p dir="auto" className={classes(text.note, truncated)}>
                  {summarize(other)}
                </p>
              </ListRow>
            ))}
          </ul>
        </Section>
      )}
      {kind === 'enquiry' && <MergeByNumber id={id} />}
    </div>
  );
}
