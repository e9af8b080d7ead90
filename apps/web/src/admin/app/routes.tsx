import { analyticsPaths } from '@postern/contracts/analytics';
import { authPaths } from '@postern/contracts/auth';
import { editorPaths } from '@postern/contracts/editor';
import { inboxPaths } from '@postern/contracts/inbox';
import { outboxPaths } from '@postern/contracts/outbox';
import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { usePageViews } from '../../shared/page-views';
import { useRouteChange } from '../../shared/use-route-change';
import { Guard } from './require-sign-in';
import { Shell } from './shell';
import { AccountPage } from '../features/auth/account-page';
import { Analytics } from '../features/analytics/analytics-page';
import { Inbox } from '../features/inbox/inbox-page';
import { Login } from '../features/auth/login-page';
import { MessagePage } from '../features/inbox/message-page';
import { NotFoundPage } from './not-found-page';
import { Notifications } from '../features/outbox/notifications-page';
import { PhoneLead } from '../features/inbox/phone-lead-page';
import { PostEditor } from '../features/posts/editor-page';
import { Posts } from '../features/posts/posts-page';
import { Privacy } from '../features/inbox/privacy-page';
import { Recover } from '../features/auth/recover-page';

export function AdminRoutes(): ReactNode {
  useRouteChange();
  usePageViews(authPaths.login);
  return (
    <Routes>
      <Route path={authPaths.login} element={<Login />} />
      <Route path={authPaths.recover} element={<Recover />} />
      <Route element={<Guard />}>
        <Route element={<Shell />}>
          <Route path={analyticsPaths.dashboard} element={<Analytics />} />
          <Route path={inboxPaths.list} element={<Inbox />} />
          <Route path={inboxPaths.phoneLead} element={<PhoneLead />} />
          <Route path={inboxPaths.privacy} element={<Privacy />} />
          <Route path={inboxPaths.message} element={<MessagePage />} />
          <Route path={editorPaths.list} element={<Posts />} />
          <Route path={editorPaths.post} element={<PostEditor />} />
          <Route path={outboxPaths.notifications} element={<Notifications />} />
          <Route path={authPaths.account} element={<AccountPage />} />
        </Route>
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
