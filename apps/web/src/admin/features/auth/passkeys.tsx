import { passkeyNameSchema, type Account } from '@postern/contracts/account';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { discardDraft, readDraft } from '../../../shared/drafts';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { Input } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import * as text from '../../../ui/text.css';
import { ListRow } from '../../shared/list-row';
import { textActions } from '../../shared/page.css';
import { Section } from '../../shared/section';
import { Timestamp } from '../../shared/timestamp';
import { reloadQueries, trpc } from '../../shared/trpc';
import { useDraftForm } from '../../shared/use-draft-form';
import { useMe } from '../../shared/use-me';
import { addPasskey, describePasskeyError } from '../../shared/webauthn';

const draftName = (id: string): string => `passkey-name-${id}`;

function RenameForm({ id, name, onClose }: { id: string; name: string; onClose: () => void }): ReactNode {
  const rename = trpc.account.renamePasskey.useMutation();
  const { props, field, isSending } = useDraftForm({
    name: draftName(id),
    schema: passkeyNameSchema,
    toInput: (values) => ({ ...values, id }),
    send: (renamed) => rename.mutateAsync(renamed),
    onSent: onClose,
  });

  function cancel(): void {
    discardDraft(draftName(id));
    onClose();
  }

  return (
    <form {...props}>
      <Input
        {...field('name')}
        label="Name"
        defaultValue={name}
        readOnly={isSending}
        autoFocus
        autoComplete="off"
      />
      <div className={textActions}>
        <Button type="submit" isCompact disabled={isSending}>
          Save
        </Button>
        <Button look="text" disabled={isSending} onClick={cancel}>
          Cancel
        </Button>
      </div>
    </form>
  );
}

function PasskeyRow({
  passkey,
  isLast,
}: {
  passkey: Account['passkeys'][number];
  isLast: boolean;
}): ReactNode {
  const { id, name, createdAt, lastUsedAt } = passkey;
  const [isRenaming, setRenaming] = useState(() => readDraft(draftName(id)) !== undefined);
  const remove = trpc.account.removePasskey.useMutation();
  if (isRenaming)
    return (
      <ListRow>
        <RenameForm id={id} name={name} onClose={() => setRenaming(false)} />
      </ListRow>
    );
  return (
    <ListRow
      actions={
        <>
          <Button look="text" onClick={() => setRenaming(true)}>
            Rename
          </Button>
          {!isLast && (
            <Confirm
              look="text"
              label="Remove"
              question={`Remove ${name}?`}
              onConfirm={() => remove.mutate({ id })}
            >
              It will no longer sign you in. Every session but this one ends with it.
            </Confirm>
          )}
        </>
      }
    >
      <p className={text.subtitle}>{name}</p>
      <p className={text.note}>
        {lastUsedAt ? 'Last used' : 'Added'} <Timestamp time={lastUsedAt ?? createdAt} />
      </p>
    </ListRow>
  );
}

export function Passkeys({ passkeys }: Account): ReactNode {
  const me = useMe();
  const add = useMutation({
    mutationFn: (countBefore: number) => addPasskey(me.id, countBefore > 0),
    onSettled: reloadQueries,
  });
  return (
    <Section title="Passkeys">
      <p className={text.note}>
        {passkeys.length > 1
          ? 'Any of these signs you in.'
          : 'Keep at least two, on different devices. The last one cannot be removed.'}{' '}
        If you signed in more than five minutes ago, adding one first asks for a passkey that you have.
      </p>
      {passkeys.length > 0 && (
        <ul>
          {passkeys.map((passkey) => (
            <PasskeyRow key={passkey.id} passkey={passkey} isLast={passkeys.length === 1} />
          ))}
        </ul>
      )}
      {/* If only the answer was lost, the list shows the new passkey, and nothing has failed. */}
      {add.error && passkeys.length <= add.variables && (
        <Notice tone="error">{describePasskeyError(add.error)}</Notice>
      )}
      <div>
        <Button isCompact disabled={add.isPending} onClick={() => add.mutate(passkeys.length)}>
          Add a Passkey
        </Button>
      </div>
    </Section>
  );
}
