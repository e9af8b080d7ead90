import type { MessagePageData } from '@postern/contracts/inbox';
import { newParticipantSchema } from '@postern/contracts/thread';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { discardDraft, readDraft } from '../../../../shared/drafts';
import { Button } from '../../../../ui/button';
import { Input } from '../../../../ui/field';
import { tag } from '../../../../ui/tag.css';
import { FormActions } from '../../../shared/form-actions';
import { ListRow } from '../../../shared/list-row';
import { Section } from '../../../shared/section';
import { trpc } from '../../../shared/trpc';
import { useDraftForm } from '../../../shared/use-draft-form';
import { getAddress } from '../message/get-address';
import { smallPrint } from './thread.css';

const draftName = (id: number): string => `participant-${id}`;

function ParticipantForm({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const add = trpc.thread.addParticipant.useMutation();
  const { props, field, isSending } = useDraftForm({
    name: draftName(id),
    schema: newParticipantSchema,
    toInput: (values) => ({ ...values, id }),
    send: ({ email, name }) => add.mutateAsync({ id, email, name }),
    onSent: onClose,
  });
  function cancel(): void {
    discardDraft(draftName(id));
    onClose();
  }
  return (
    <form {...props} aria-label="New participant" autoComplete="off">
      <Input
        {...field('email')}
        label="Their Email"
        type="email"
        required
        autoFocus={!readDraft(draftName(id))}
      />
      <Input {...field('name')} label="Their Name" />
      <FormActions label="Add" isSending={isSending} onCancel={cancel} />
    </form>
  );
}

/** Lists the people outside the firm who take part in a thread. */
export function Participants({ message, participants }: MessagePageData): ReactNode {
  const { id } = message;
  const [isAdding, setAdding] = useState(() => readDraft(draftName(id)) !== undefined);
  const remove = trpc.thread.removeParticipant.useMutation();
  const sender = getAddress(message)?.toLowerCase();
  return (
    <Section title="Participants">
      <div>
        <ul aria-label="Participants">
          {participants.map(({ id: participantId, name, email, bounce }) => (
            <ListRow
              key={participantId}
              isCompact
              aside={
                email.toLowerCase() !== sender && (
                  <Button
                    look="icon"
                    aria-label={`Remove ${email}`}
                    // The next row moves up under the finger, so a double tap would remove two people.
                    onClick={({ detail }) => detail < 2 && remove.mutate({ id, participantId })}
                  >
                    <X size={18} />
                  </Button>
                )
              }
            >
              <p>
                <bdi>{name || email}</bdi> {bounce && <span className={tag.danger}>Bounced</span>}
              </p>
              {name && name !== email && <p className={smallPrint}>{email}</p>}
            </ListRow>
          ))}
        </ul>
        {isAdding ? (
          <ParticipantForm id={id} onClose={() => setAdding(false)} />
        ) : (
          <Button look="text" onClick={() => setAdding(true)}>
            Add a Participant
          </Button>
        )}
      </div>
    </Section>
  );
}
