import { toNameKey, type ClientSummary } from '@postern/contracts/clients';
import { maxLength } from '@postern/contracts/limits';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { note } from '../../ui/text.css';
import { Choice, Picker } from './picker';
import { QueryStatus } from './query-status';
import { trpc } from './trpc';

export function describeClient({ domains, dealCount }: ClientSummary): string {
  return [`${dealCount.toLocaleString('en-US')} ${dealCount === 1 ? 'deal' : 'deals'}`, ...domains].join(
    ' · ',
  );
}

interface ClientPickerProps {
  readonly exceptId: number | undefined;
  readonly onPick: (client: ClientSummary) => void;
  /** With this, the picker also offers a new client, under the typed name or else the suggested one. */
  readonly adding?: { readonly suggestion: string; readonly onAdd: (name: string) => void };
  /** The children are further choices, shown until something is typed. */
  readonly children?: ReactNode;
}

export function ClientPicker({ exceptId, onPick, adding, children }: ClientPickerProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const search = typed?.trim().slice(0, maxLength.line) || undefined;
  const found = trpc.clients.list.useQuery({ search }, { gcTime: 0, placeholderData: keepPreviousData });
  const all = found.data?.clients ?? [];
  const clients = all.filter(({ id }) => id !== exceptId);
  const newName = search ?? adding?.suggestion ?? '';
  const mayAdd = adding && newName && !all.some(({ name }) => toNameKey(name) === toNameKey(newName));
  return (
    <Picker
      label="Clients"
      search={{
        label: adding ? 'Search, or type a new name' : 'Search',
        value: typed ?? '',
        onSearch: setTyped,
      }}
      status={
        <>
          <QueryStatus query={found} subject="the clients" />
          {found.isSuccess && clients.length === 0 && !mayAdd && (
            <p className={note}>No other client was found.</p>
          )}
        </>
      }
    >
      {mayAdd && (
        <Choice name={<bdi>{newName}</bdi>} onPick={() => adding.onAdd(newName)}>
          Add as a new client
        </Choice>
      )}
      {!search && children}
      {clients.map((client) => (
        <Choice key={client.id} name={<bdi>{client.name}</bdi>} onPick={() => onPick(client)}>
          {describeClient(client)}
        </Choice>
      ))}
    </Picker>
  );
}
