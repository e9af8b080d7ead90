import type { ServiceName } from '@postern/contracts/copy-editor';
import type { EnquiryMessage, MessagePageData } from '@postern/contracts/inbox';
import { leadDetailsSchema } from '@postern/contracts/lead';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { FormActions } from '../../../shared/form-actions';
import { textActions } from '../../../shared/page.css';
import { trpc } from '../../../shared/trpc';
import { useEditForm } from '../../../shared/use-edit-form';
import { hasFieldEdits } from '../../../shared/use-field-edits';
import { useServices } from '../../../shared/use-services';
import { LeadFields } from '../message/lead-fields';
import { MessageDetails } from '../message/message-details';
import { dealEditName, DealForm } from './deal-form';

const draftName = (id: number): string => `details-${id}`;

interface LeadFormProps {
  readonly lead: EnquiryMessage;
  readonly services: readonly ServiceName[];
  readonly onClose: () => void;
}

function LeadForm({ lead, services, onClose }: LeadFormProps): ReactNode {
  const { id, name, company, phone, email, service } = lead;
  const edit = trpc.inbox.editLead.useMutation();
  const { props, field, isSending, close } = useEditForm({
    name: draftName(id),
    stored: { name, company, phone, email, service },
    schema: leadDetailsSchema,
    send: (changes) => edit.mutateAsync({ id, ...changes }),
    onSaved: onClose,
  });
  return (
    <form {...props} aria-label="Details" autoComplete="off">
      <LeadFields field={field} services={services} storedService={service} />
      <FormActions label="Save" isSending={isSending} onCancel={close} />
    </form>
  );
}

/** Shows a message's details, and lets those of a lead and of its deal be edited. */
export function LeadEditor({ message, deal }: MessagePageData): ReactNode {
  const services = useServices();
  const [isEditing, setEditing] = useState(() => hasFieldEdits(draftName(message.id)));
  const [isEditingDeal, setEditingDeal] = useState(() => hasFieldEdits(dealEditName(message.id)));
  if (message.kind === 'enquiry' && isEditing && services)
    return <LeadForm lead={message} services={services} onClose={() => setEditing(false)} />;
  if (message.kind === 'enquiry' && isEditingDeal && deal)
    return <DealForm lead={message} deal={deal} onClose={() => setEditingDeal(false)} />;
  return (
    <div>
      <MessageDetails message={message} deal={deal} />
      {deal && (
        <div className={textActions}>
          <Button look="text" onClick={() => setEditing(true)}>
            Edit Details
          </Button>
          <Button look="text" onClick={() => setEditingDeal(true)}>
            Edit Deal
          </Button>
        </div>
      )}
    </div>
  );
}
