import { messageChangeSchema, type Message } from '@postern/contracts/inbox';
import { statusesByKind } from '@postern/contracts/workflow';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Input } from '../../../ui/field';
import { stack } from '../../../ui/layout.css';
import { showToast } from '../../../ui/toaster';
import { capitalize } from '../../shared/format';
import { trpc } from '../../shared/trpc';
import { useValidatedForm } from '../../shared/use-validated-form';
import { statusButton, statusButtons } from './inbox.css';

/** Commas must separate thousands, because "12,50" could mean twelve and a half. */
const amountPattern = /^(\d+|\d{1,3}(,\d{3})+)(\.\d{1,2})?$/;

/** Parses an amount such as "$12,500". It returns null for an empty field, and NaN, which the schema rejects, for other text. */
function parseAmount(text: string): number | null {
  const digits = text.replace(/^\s*\$|\s/g, '');
  if (digits === '') return null;
  return amountPattern.test(digits) ? Number(digits.replaceAll(',', '')) : NaN;
}

export function StatusForm({ message }: { message: Message }): ReactNode {
  const { id, kind, status, followUpOn } = message;
  const change = trpc.inbox.change.useMutation();
  // Only edited fields are sent, so that saving cannot undo a change that was made on another device.
  const [edits, setEdits] = useState<Partial<Record<string, string>>>({});
  const { props, field } = useValidatedForm(
    messageChangeSchema,
    (fields) =>
      change.mutate(fields, {
        onSuccess() {
          setEdits({});
          showToast({ title: 'Saved', description: 'The change is in the history.' });
        },
      }),
    () => ({
      id,
      value: status === 'won' && edits.value !== undefined ? parseAmount(edits.value) : undefined,
      lostReason: status === 'lost' ? edits.lostReason : undefined,
      followUpOn: edits.followUpOn === '' ? null : edits.followUpOn,
    }),
  );
  const inputProps = (name: string, storedValue: string | number | null): object => ({
    ...field(name),
    value: edits[name] ?? storedValue ?? '',
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setEdits({ ...edits, [name]: target.value }),
  });
  return (
    <div className={stack.normal}>
      <div role="group" aria-label="Status" className={statusButtons}>
        {statusesByKind[kind].map((next) => (
          <button
            key={next}
            type="button"
            aria-pressed={next === status}
            onClick={() => change.mutate({ id, status: next })}
            className={statusButton}
          >
            {capitalize(next)}
          </button>
        ))}
      </div>
      <form {...props}>
        {status === 'won' && (
          <Input {...inputProps('value', message.value)} label="Value in US Dollars" inputMode="decimal" />
        )}
        {status === 'lost' && (
          <Input {...inputProps('lostReason', message.lostReason)} label="Why It Was Lost" />
        )}
        <Input {...inputProps('followUpOn', followUpOn)} label="Follow Up On" type="date" />
        <Button type="submit" look="secondary" isCompact>
          Save
        </Button>
      </form>
    </div>
  );
}
