import { dealEditSchema, dealLabels, milestones, type DealFields } from '@postern/contracts/deal';
import type { EnquiryMessage } from '@postern/contracts/inbox';
import { leadChannels } from '@postern/contracts/lead';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { Input, Select } from '../../../../ui/field';
import { FormActions } from '../../../shared/form-actions';
import { trpc } from '../../../shared/trpc';
import { useEditForm } from '../../../shared/use-edit-form';
import { hasFieldEdits } from '../../../shared/use-field-edits';
import { describeSource } from '../message/message-details';
import { shortFields } from './triage.css';

export const dealEditName = (id: number): string => `deal-${id}`;

interface DealFormProps {
  readonly lead: EnquiryMessage;
  readonly deal: DealFields;
  readonly onClose: () => void;
}

export function DealForm({ lead, deal, onClose }: DealFormProps): ReactNode {
  const { id } = lead;
  const name = dealEditName(id);
  // A restored draft may hold corrections, which must not be saved unseen.
  const [isCorrecting, setCorrecting] = useState(() => hasFieldEdits(name));
  const edit = trpc.inbox.editDeal.useMutation();
  const { props, field, isSending, close } = useEditForm({
    name,
    stored: deal,
    schema: dealEditSchema,
    toInput: (values) => ({
      ...values,
      ...Object.fromEntries(milestones.flatMap((day) => (values[day] ? [] : [[day, null]]))),
      id,
    }),
    send: (changes) => edit.mutateAsync({ id, ...changes, closedOn: changes.closedOn ?? undefined }),
    onSaved: onClose,
  });
  const labeled = (key: keyof DealFields): ReturnType<typeof field> & { label: string } => ({
    ...field(key),
    label: dealLabels[key],
  });
  const sources = new Set(
    [deal.source ?? '', String(field('source').value), ...leadChannels].filter(Boolean),
  );
  return (
    <form {...props} aria-label="Deal" autoComplete="off">
      <Input {...labeled('title')} />
      <div className={shortFields}>
        {milestones.map((day) => (
          <Input key={day} {...labeled(day)} type="date" />
        ))}
      </div>
      {isCorrecting && (
        <div className={shortFields}>
          <Select {...labeled('source')}>
            <option value="">{describeSource({ ...lead, source: null })}</option>
            {[...sources].sort().map((source) => (
              <option key={source} value={source}>
                {source}
              </option>
            ))}
          </Select>
          <Input {...labeled('referrer')} />
          <Input {...labeled('arrivedOn')} type="date" />
          {deal.closedOn && <Input {...labeled('closedOn')} type="date" />}
        </div>
      )}
      <FormActions label="Save" isSending={isSending} onCancel={close}>
        {!isCorrecting && (
          <Button look="text" onClick={() => setCorrecting(true)}>
            Correct Source or Dates
          </Button>
        )}
      </FormActions>
    </form>
  );
}
