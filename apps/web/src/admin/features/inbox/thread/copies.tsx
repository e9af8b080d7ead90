import { correctionSchema, type Recipient, type ThreadEntry } from '@postern/contracts/thread';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { Input } from '../../../../ui/field';
import { tag } from '../../../../ui/tag.css';
import { capitalize } from '../../../shared/format';
import { textActions } from '../../../shared/page.css';
import { trpc } from '../../../shared/trpc';
import { useValidatedForm } from '../../../shared/use-validated-form';
import * as styles from './thread.css';

const stateTones = { waiting: 'caution', sent: 'success', failed: 'danger' } as const;

export function StateTag({ state }: Pick<Recipient, 'state'>): ReactNode {
  return state && <span className={tag[stateTones[state]]}>{capitalize(state)}</span>;
}

interface CopyProps {
  readonly ids: { id: number; entryId: number; recipientId: number };
  readonly recipient: Recipient;
}

function CorrectionForm({ ids, recipient, onClose }: CopyProps & { onClose: () => void }): ReactNode {
  const correct = trpc.thread.correct.useMutation({ onSuccess: onClose });
  const { props, field } = useValidatedForm(
    correctionSchema,
    (correction) => correct.mutate(correction),
    (values) => ({ ...values, ...ids }),
  );
  return (
    <form {...props}>
      <Input
        {...field('email')}
        label="Right Address"
        hint="It replaces the wrong one in this whole thread."
        type="email"
        defaultValue={recipient.email}
        autoFocus
      />
      <div className={textActions}>
        <Button type="submit" isCompact disabled={correct.isPending}>
          Correct and Send
        </Button>
        <Button look="text" onClick={onClose}>
          Not Now
        </Button>
      </div>
    </form>
  );
}

function Copy({ ids, recipient }: CopyProps): ReactNode {
  const { field, email, state, error, canRetry } = recipient;
  const [isCorrecting, setCorrecting] = useState(false);
  const retry = trpc.thread.retry.useMutation();
  const cancel = trpc.thread.cancel.useMutation();
  return (
    <li aria-label={email} className={styles.copy}>
      <p className={styles.entryHeader}>
        <span>{`${capitalize(field)} ${email}`}</span>
        <StateTag state={state} />
      </p>
      {error && <p className={styles.smallPrint}>{error}</p>}
      {canRetry && isCorrecting ? (
        <CorrectionForm ids={ids} recipient={recipient} onClose={() => setCorrecting(false)} />
      ) : (
        (canRetry || state === 'waiting') && (
          <div className={textActions}>
            {canRetry && (
              <>
                <Button look="text" disabled={retry.isPending} onClick={() => retry.mutate(ids)}>
                  Try Again Now
                </Button>
                <Button look="text" onClick={() => setCorrecting(true)}>
                  Correct Address
                </Button>
              </>
            )}
            <Button look="text" disabled={cancel.isPending} onClick={() => cancel.mutate(ids)}>
              Do Not Send
            </Button>
          </div>
        )
      )}
    </li>
  );
}

interface CopiesProps {
  readonly id: number;
  readonly entry: ThreadEntry;
  readonly unsent: readonly Recipient[];
}

/** Lists the recipients who do not have a mail of the firm's, each with what can be done about it. */
export function Copies({ id, entry, unsent }: CopiesProps): ReactNode {
  return (
    <ul aria-label="Copies">
      {unsent.map((recipient) => (
        <Copy
          key={recipient.id}
          ids={{ id, entryId: entry.id, recipientId: recipient.id }}
          recipient={recipient}
        />
      ))}
    </ul>
  );
}
