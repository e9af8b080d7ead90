import { editorPaths } from '@postern/contracts/editor';
import type { Permission } from '@postern/contracts/team';
import { useEffect, type ReactNode } from 'react';
import { Navigate, Outlet } from 'react-router-dom';
import { Button } from '../../ui/button';
import { muted } from '../../ui/text.css';
import { centeredPage } from '../shared/page.css';
import { homePath } from '../shared/paths';
import { rememberSignIn, startOver, verificationFailedMessage, wasAnotherPerson } from '../shared/session';
import { liveQueryOptions, trpc } from '../shared/trpc';
import { nameCause } from '../shared/trpc-errors';
import { MeContext, useMay } from '../shared/use-me';

/** Shows its child routes once it is known who is signed in. */
export function WithPerson(): ReactNode {
  // Nothing is kept once a session has ended, because the next may be a colleague's.
  const { data: me, error, refetch } = trpc.team.me.useQuery(undefined, { ...liveQueryOptions, gcTime: 0 });
  const id = me?.id;
  const isAnother = id !== undefined && wasAnotherPerson(id);
  useEffect(() => {
    if (isAnother) startOver();
    else if (id !== undefined) rememberSignIn(id);
  }, [id, isAnother]);

  if (me && !isAnother)
    return (
      <MeContext value={me}>
        <Outlet />
      </MeContext>
    );
  return (
    <main className={centeredPage}>
      {error ? (
        <>
          <p role="alert">{`${verificationFailedMessage} ${nameCause(error)}`}</p>
          <Button onClick={() => void refetch()}>Try Again</Button>
        </>
      ) : (
        <p role="status" className={muted}>
          Verifying authentication...
        </p>
      )}
    </main>
  );
}

/** Leads a person who may not open a page to one that they may. */
export function Permitted({ to, children }: { to: Permission; children: ReactNode }): ReactNode {
  const landingPath = useMay('analytics') ? homePath : editorPaths.list;
  return useMay(to) ? children : <Navigate to={landingPath} replace />;
}
