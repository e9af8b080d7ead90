import { clientPath, clientPaths, messagePath } from '@postern/contracts/admin-paths';
import type { ClientDetails } from '@postern/contracts/clients';
import { formatDay } from '@postern/contracts/days';
import { formatDollars } from '@postern/contracts/dollars';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { Navigate, useLocation, useNavigate, useParams } from 'react-router-dom';
import { moveDraft } from '../../../shared/drafts';
import { Button } from '../../../ui/button';
import { Details } from '../../../ui/details';
import { stack } from '../../../ui/layout.css';
import { PageHeader } from '../../shared/page-header';
import { mainAndSidebar, textActions } from '../../shared/page.css';
import { QueryStatus } from '../../shared/query-status';
import { liveQueryOptions, repeatOnceOptions, trpc } from '../../shared/trpc';
import { hasFieldEdits } from '../../shared/use-field-edits';
import { ClientActions } from './client-actions';
import { clientEditName, ClientForm } from './client-forms';
import { contactDraftName, Contacts } from './contacts';
import { Deals } from './deals';
import { noteDraftName, Notes } from './notes';

function Summary({ client }: { client: ClientDetails }): ReactNode {
  const { id, domains, renewOn, won } = client;
  const navigate = useNavigate();
  const [isEditing, setEditing] = useState(() => hasFieldEdits(clientEditName(id)));
  const renew = trpc.clients.startRenewal.useMutation(repeatOnceOptions);
  if (isEditing) return <ClientForm client={client} onClose={() => setEditing(false)} />;
  const open = (messageId: number): void =>
    void navigate(messagePath(messageId), { state: { back: { to: clientPath(id), name: 'Client' } } });
  return (
    <div className={stack.tight}>
      <Details
        entries={{
          Won: formatDollars(won),
          Renewal: renewOn ? formatDay(renewOn) : 'None set',
          Domains: domains.join(', '),
        }}
      />
      <div className={textActions}>
        <Button
          look={renewOn ? 'primary' : 'secondary'}
          isCompact
          disabled={renew.isPending}
          onClick={() => renew.mutate({ id, renewOn }, { onSuccess: open })}
        >
          Start Renewal
        </Button>
        <Button look="text" onClick={() => setEditing(true)}>
          Edit Client
        </Button>
      </div>
    </div>
  );
}

export function ClientPage(): ReactNode {
  const id = Number(useParams().id);
  const state = useLocation().state as { back?: { to: string; name: string } } | null;
  const query = trpc.clients.details.useQuery({ id }, liveQueryOptions);
  const client = query.data;
  // The id of a client that was merged gives the one that it went into.
  const presentId = client?.id ?? id;
  useLayoutEffect(() => {
    if (presentId === id) return;
    for (const nameOf of [noteDraftName, contactDraftName]) moveDraft(nameOf(id), nameOf(presentId));
  }, [id, presentId]);
  if (presentId !== id) return <Navigate to={clientPath(presentId)} state={state} replace />;
  return (
    <>
      <PageHeader
        title={client?.name ?? 'Client'}
        tabTitle={`Client #${id}`}
        back={state?.back ?? { to: clientPaths.list, name: 'Clients' }}
      />
      <QueryStatus query={query} subject="the client" />
      {client && (
        <div key={id} className={mainAndSidebar}>
          <div className={stack.loose}>
            <Summary client={client} />
            <Deals id={id} />
          </div>
          <div className={stack.loose}>
            <Contacts clientId={id} />
            <Notes id={id} notes={client.notes} />
            <ClientActions client={client} />
          </div>
        </div>
      )}
    </>
  );
}
