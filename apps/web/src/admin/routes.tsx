import { analyticsPaths } from '@postern/contracts/analytics';
import { authPaths } from '@postern/contracts/auth';
import { editorPaths } from '@postern/contracts/editor';
import { inboxPaths } from '@postern/contracts/inbox';
import { outboxPaths } from '@postern/contracts/outbox';
import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { usePageViews } from '../shared/page-views';
import { useRouteChange } from '../shared/use-route-change';
import { Guard } from './features/auth/guard';
import { Shell } from './features/shell/shell';
import { AccountPage } from './pages/account';
import { Analytics } from './pages/analytics';
import { Inbox } from './pages/inbox';
import { Login } from './pages/login';
import { MessagePage } from './pages/message';
import { NotFoundPage } from './pages/not-found';
import { Notifications } from './pages/notifications';
import { PhoneLead } from './pages/phone-lead';
import { PostEditor } from './pages/post-editor';
import { Posts } from './pages/posts';
import { Privacy } from './pages/privacy';
import { Recover } from './pages/recover';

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
