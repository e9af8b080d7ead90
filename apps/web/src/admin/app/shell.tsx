import { todayPaths } from '@postern/contracts/admin-paths';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { useSettings } from '../../shared/page-state';
import { SampleBanner } from '../../shared/sample-banner';
import { Button } from '../../ui/button';
import { Logo } from '../../ui/logo';
import { Notice } from '../../ui/notice';
import { SkipLink } from '../../ui/skip-link';
import { Toaster } from '../../ui/toaster';
import { LinkDialog } from '../shared/link-dialog';
import { getStartPath } from '../shared/paths';
import { signOut } from '../shared/session';
import { nameCause } from '../shared/trpc-errors';
import { useMe } from '../shared/use-me';
import { ClashDialog } from './clash-dialog';
import { usePermittedFeatures } from './features';
import { Navigation } from './navigation';
import * as styles from './shell.css';

/** The shell is the header, navigation and toasts around every page that needs a session. */
export function Shell(): ReactNode {
  const logOut = useMutation({ mutationFn: signOut });
  const features = usePermittedFeatures();
  // Today lists the same problems itself.
  const showsWarnings = useLocation().pathname !== todayPaths.today;
  return (
    <>
      <SkipLink />
      <SampleBanner />
      <header className={styles.header}>
        <div className={styles.bar}>
          <Logo settings={useSettings()} to={getStartPath(useMe())} />
          <Navigation />
          <Button look="text" disabled={logOut.isPending} onClick={() => logOut.mutate()}>
            Log Out
          </Button>
        </div>
      </header>
      <main id="main" tabIndex={-1} className={styles.main}>
        {logOut.isError && (
          <Notice tone="error">{`Failed to log out. Please try again. ${nameCause(logOut.error)}`}</Notice>
        )}
        {showsWarnings && features.map(({ Warning }, index) => Warning && <Warning key={index} />)}
        <Outlet />
      </main>
      <ClashDialog />
      <LinkDialog />
      <div className={styles.toasts}>
        <Toaster />
      </div>
    </>
  );
}
