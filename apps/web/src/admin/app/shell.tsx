import { analyticsPaths } from '@postern/contracts/analytics';
import { authApiPaths, authPaths } from '@postern/contracts/auth';
import { editorPaths } from '@postern/contracts/editor';
import { inboxPaths } from '@postern/contracts/inbox';
import { outboxPaths } from '@postern/contracts/outbox';
import { exampleMailboxes } from '@postern/contracts/mailboxes';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { NavLink, Outlet } from 'react-router-dom';
import { useSettings } from '../../shared/page-state';
import { request } from '../../shared/request';
import { SampleBanner } from '../../shared/sample-banner';
import { Button } from '../../ui/button';
import { Logo } from '../../ui/logo';
import { Notice } from '../../ui/notice';
import { SkipLink } from '../../ui/skip-link';
import { Toaster } from '../../ui/toaster';
import { liveQueryOptions, trpc } from '../shared/trpc';
import { Badge } from '../shared/badge';
import * as styles from '../shared/page.css';

function Navigation(): ReactNode {
  const unread = trpc.inbox.summary.useQuery(undefined, liveQueryOptions).data?.unread.open;
  const troubled = trpc.outbox.status.useQuery(undefined, liveQueryOptions).data?.troubled;
  const sections = [
    { to: inboxPaths.list, name: 'Inbox', badge: <Badge count={unread} meaning="unread" /> },
    { to: editorPaths.list, name: 'Posts' },
    { to: analyticsPaths.dashboard, name: 'Analytics' },
    {
      to: outboxPaths.notifications,
      name: 'Notifications',
      badge: <Badge count={troubled} meaning="not delivered" />,
    },
    { to: authPaths.account, name: 'Account' },
  ];
  return (
    <nav aria-label="Admin" className={styles.nav}>
      {sections.map(({ to, name, badge }) => (
        <NavLink key={to} to={to} className={styles.section}>
          {name}
          {badge}
        </NavLink>
      ))}
    </nav>
  );
}

function ExampleMailboxWarning(): ReactNode {
  const settings = useSettings();
  const settingNames = exampleMailboxes(settings);
  if (settingNames.length === 0 || settings.isSample) return null;
  return (
    <p className={styles.warning}>
      <strong>Visitors are shown addresses at example.com.</strong> Set {settingNames.join(', ')} and restart.
    </p>
  );
}

export function Shell(): ReactNode {
  const logOut = useMutation({
    mutationFn: () => request('POST', authApiPaths.logout),
    // A fresh page, so that no message stays behind in this one's memory.
    onSuccess: () => location.replace(authPaths.login),
    networkMode: 'always',
  });
  return (
    <>
      <SkipLink />
      <SampleBanner />
      <header className={styles.header}>
        <div className={styles.bar}>
          <Logo name={useSettings().name} to={analyticsPaths.dashboard} />
          <Navigation />
          <Button look="secondary" isCompact disabled={logOut.isPending} onClick={() => logOut.mutate()}>
            Log Out
          </Button>
        </div>
      </header>
      <main id="main" tabIndex={-1} className={styles.main}>
        {logOut.isError && <Notice tone="error">Failed to log out. Please try again.</Notice>}
        <ExampleMailboxWarning />
        <Outlet />
      </main>
      <div className={styles.toasts}>
        <Toaster />
      </div>
    </>
  );
}
