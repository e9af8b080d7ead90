import { clientPath, clientPaths } from '@postern/contracts/admin-paths';
import type { ClientDetails, ClientSummary } from '@postern/contracts/clients';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { row } from '../../../ui/layout.css';
import { muted } from '../../../ui/text.css';
import { ClientPicker } from '../../shared/client-picker';
import { textActions } from '../../shared/page.css';
import { OpenDialog } from '../../shared/picker';
import { repeatOnceOptions, trpc } from '../../shared/trpc';
import { useMay } from '../../shared/use-me';

function MergeDialog({ client, onClose }: { client: ClientDetails; onClose: () => void }): ReactNode {
  const [other, setOther] = useState<ClientSummary>();
  const merge = trpc.clients.merge.useMutation({ ...repeatOnceOptions, onSettled: onClose });
  return (
    <OpenDialog title={other ? 'Merge these two clients?' : 'Which client is the same?'} onClose={onClose}>
      {other ? (
        <>
          <p className={muted}>
            The deals, contacts, domains and notes of <bdi>{other.name}</bdi> move to <bdi>{client.name}</bdi>
            , and the earlier renewal stays. This cannot be undone.
          </p>
          <div className={row}>
            <Button look="secondary" onClick={onClose}>
              Cancel
            </Button>
            <Button
              disabled={merge.isPending}
              onClick={() => merge.mutate({ id: client.id, otherId: other.id })}
            >
              Merge
            </Button>
          </div>
        </>
      ) : (
        <ClientPicker exceptId={client.id} onPick={setOther} />
      )}
    </OpenDialog>
  );
}

export function ClientActions({ client }: { client: ClientDetails }): ReactNode {
  const navigate = useNavigate();
  const [isMerging, setMerging] = useState(false);
  const mayDelete = useMay('erasure') && client.dealCount === 0;
  const remove = trpc.clients.delete.useMutation({
    // The page is left before the queries reload, which would find nothing.
    onSuccess: () =>
      location.pathname === clientPath(client.id) && navigate(clientPaths.list, { replace: true }),
  });
  return (
    <div className={textActions}>
      <Button look="text" onClick={() => setMerging(true)}>
        Merge With Another
      </Button>
      {mayDelete && (
        <Confirm
          look="text"
          label="Delete"
          question="Delete this client?"
          onConfirm={() => remove.mutate({ id: client.id })}
        >
          Its notes go too, and so do its contacts who have no conversation. This cannot be undone.
        </Confirm>
      )}
      {isMerging && <MergeDialog client={client} onClose={() => setMerging(false)} />}
    </div>
  );
}
