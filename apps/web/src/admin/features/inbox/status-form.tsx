import { messageChangeSchema, type Message } from '@postern/contracts/inbox';
import { statusesByKind } from '@postern/contracts/workflow';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Input } from '../../../ui/field';
import { stack } from '../../../ui/layout.css';
import { showToast } from '../../../ui/toaster';
import { trpc } from '../../shared/trpc';
import { useValidatedForm } from '../../shared/use-validated-form';
import { capitalize } from '../../shared/format';
import { statusButton, statusButtons } from './inbox.css';

/** Reads an amount as people type it, such as "$12,500". A comma that could be a decimal mark is refused. */
function parseAmount(typed: string): number | null {
  const digits = typed.replace(/^\s*\$|\s/g, '');
  if (digits === '') return null;
  return /^(\d+|\d{1,3}(,\d{3})+)(\.\d{1,2})?$/.test(digits) ? Number(digits.replaceAll(',', '')) : NaN;
}

export function StatusForm({ message }: { message: Message }): ReactNode {
  const { id, kind, status, followUpOn } = message;
  const change = trpc.inbox.change.useMutation();
  // Only what was typed here is sent, so a save cannot undo a change from another device.
  const [typed, setEdits] = useState<Partial<Record<string, string>>>({});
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
      value: status === 'won' && typed.value !== undefined ? parseAmount(typed.value) : undefined,
      lostReason: status === 'lost' ? typed.lostReason : undefined,
      followUpOn: typed.followUpOn === '' ? null : typed.followUpOn,
    }),
  );
  const inputProps = (name: string, storedValue: string | number | null): object => ({
    ...field(name),
    value: typed[name] ?? storedValue ?? '',
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setEdits({ ...typed, [name]: target.value }),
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
