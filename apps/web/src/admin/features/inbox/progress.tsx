import { messageChangeSchema, type Message } from '@postern/contracts/inbox';
import { statusesOf } from '@postern/contracts/workflow';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Input } from '../../../ui/field';
import { stack } from '../../../ui/layout.css';
import { showToast } from '../../../ui/toaster';
import { trpc } from '../../trpc';
import { useCheckedForm } from '../shell/use-checked-form';
import { capitalized } from '../shell/words';
import { step, steps } from './inbox.css';

/** Reads an amount as people type it, such as "$12,500". A comma that could be a decimal mark is refused. */
function amountOf(typed: string): number | null {
  const bare = typed.replace(/^\s*\$|\s/g, '');
  if (bare === '') return null;
  return /^(\d+|\d{1,3}(,\d{3})+)(\.\d{1,2})?$/.test(bare) ? Number(bare.replaceAll(',', '')) : NaN;
}

export function Progress({ message }: { message: Message }): ReactNode {
  const { id, kind, status, followUpOn } = message;
  const change = trpc.inbox.change.useMutation();
  const { props, field } = useCheckedForm(
    messageChangeSchema,
    (fields) =>
      change.mutate(fields, {
        onSuccess: () => showToast({ title: 'Saved', description: 'The change is in the history.' }),
      }),
    ({ value, lostReason, followUpOn: day }) => ({
      id,
      value: value === undefined ? undefined : amountOf(value),
      lostReason,
      followUpOn: day || null,
    }),
  );
  return (
    <div className={stack.normal}>
      <div role="group" aria-label="Status" className={steps}>
        {statusesOf[kind].map((next) => (
          <button
            key={next}
            type="button"
            aria-pressed={next === status}
            onClick={() => change.mutate({ id, status: next })}
            className={step}
          >
            {capitalized(next)}
          </button>
        ))}
      </div>
      <form {...props}>
        {status === 'won' && (
          <Input
            {...field('value')}
            label="Value in US Dollars"
            inputMode="decimal"
            defaultValue={message.value ?? ''}
          />
        )}
        {status === 'lost' && (
          <Input {...field('lostReason')} label="Why It Was Lost" defaultValue={message.lostReason ?? ''} />
        )}
        <Input {...field('followUpOn')} label="Follow Up On" type="date" defaultValue={followUpOn ?? ''} />
        <Button type="submit" look="secondary" isCompact>
          Save
        </Button>
      </form>
    </div>
  );
}
