import type { MessagePageData } from '@postern/contracts/inbox';
import { newParticipantSchema } from '@postern/contracts/thread';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { Input } from '../../../../ui/field';
import { tag } from '../../../../ui/tag.css';
import { ListRow } from '../../../shared/list-row';
import { textActions } from '../../../shared/page.css';
import { Section } from '../../../shared/section';
import { trpc } from '../../../shared/trpc';
import { useValidatedForm } from '../../../shared/use-validated-form';
import { getAddress } from '../message/get-address';
import { smallPrint } from './thread.css';

function ParticipantForm({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const add = trpc.thread.addParticipant.useMutation({ onSuccess: onClose });
  const { props, field } = useValidatedForm(
    newParticipantSchema,
    (person) => add.mutate(person),
    (values) => ({ ...values, id }),
  );
  return (
    <form {...props} aria-label="New participant" autoComplete="off">
      <Input {...field('email')} label="Their Email" type="email" required autoFocus />
      <Input {...field('name')} label="Their Name" />
      <div className={textActions}>
        <Button type="submit" isCompact disabled={add.isPending}>
          Add
        </Button>
        <Button look="text" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </form>
  );
}

/** Lists the people outside the firm who take part in a thread. */
export function Participants({ message, participants }: MessagePageData): ReactNode {
  const { id } = message;
  const [isAdding, setAdding] = useState(false);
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
