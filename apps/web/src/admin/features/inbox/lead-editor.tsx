import type { ServiceName } from '@postern/contracts/copy-editor';
import { leadEditSchema, type EnquiryMessage, type Message } from '@postern/contracts/inbox';
import { useState, type ReactNode } from 'react';
import { discardDraft, readDraft } from '../../../shared/drafts';
import { Button } from '../../../ui/button';
import { textActions } from '../../shared/page.css';
import { trpc } from '../../shared/trpc';
import { useDraftForm } from '../../shared/use-draft-form';
import { useServices } from '../../shared/use-services';
import { LeadFields } from './lead-fields';
import { MessageDetails } from './message-details';

/** A draft leaves out the fields that were emptied. */
const emptied = { name: '', company: null, phone: null, email: null, service: null };

const draftName = (id: number): string => `details-${id}`;

interface LeadFormProps {
  readonly lead: EnquiryMessage;
  readonly seenEntryId: number;
  readonly services: readonly ServiceName[];
  readonly onClose: () => void;
}

function LeadForm({ lead, seenEntryId, services, onClose }: LeadFormProps): ReactNode {
  const { id } = lead;
  const [opened] = useState(() => ({
    lead: { ...lead, ...(readDraft(draftName(id)) && emptied), ...readDraft(draftName(id))?.values },
    seenEntryId,
  }));
  const edit = trpc.inbox.editLead.useMutation();
  const { props, field, isSending } = useDraftForm({
    name: draftName(id),
    schema: leadEditSchema,
    // After a refusal, the person has been told of their colleague's change.
    toInput: (values) => ({ ...values, id, seenEntryId: edit.isError ? seenEntryId : opened.seenEntryId }),
    send: edit.mutateAsync,
    onSent: onClose,
  });
  function cancel(): void {
    discardDraft(draftName(id));
    onClose();
  }
  return (
    <form {...props} aria-label="Details" autoComplete="off">
      <LeadFields field={field} services={services} lead={opened.lead} />
      <div className={textActions}>
        <Button type="submit" isCompact disabled={isSending}>
          Save
        </Button>
        <Button look="text" onClick={cancel}>
          Cancel
        </Button>
      </div>
    </form>
  );
}

/** Shows a message's details, and lets those of a lead be edited. */
export function LeadEditor({ message, seenEntryId }: { message: Message; seenEntryId: number }): ReactNode {
  const services = useServices();
  const [isEditing, setEditing] = useState(() => readDraft(draftName(message.id)) !== undefined);
  if (message.kind === 'enquiry' && isEditing && services)
    return (
      <LeadForm
        lead={message}
        seenEntryId={seenEntryId}
        services={services}
        onClose={() => setEditing(false)}
      />
    );
  return (
    <div>
      <MessageDetails message={message} />
      {message.kind === 'enquiry' && (
        <Button look="text" onClick={() => setEditing(true)}>
          Edit Details
        </Button>
      )}
    </div>
  );
}
