import { adminPaths } from '@postern/contracts/admin-paths';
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
  usePageViews(adminPaths.login);
  return (
    <Routes>
      <Route path={adminPaths.login} element={<Login />} />
      <Route path={adminPaths.recover} element={<Recover />} />
      <Route element={<Guard />}>
        <Route element={<Shell />}>
          <Route path={adminPaths.analytics} element={<Analytics />} />
          <Route path={adminPaths.inbox} element={<Inbox />} />
          <Route path={adminPaths.phoneLead} element={<PhoneLead />} />
          <Route path={adminPaths.privacy} element={<Privacy />} />
          <Route path={`${adminPaths.inbox}/:id`} element={<MessagePage />} />
          <Route path={adminPaths.posts} element={<Posts />} />
          <Route path={`${adminPaths.posts}/:id`} element={<PostEditor />} />
          <Route path={adminPaths.notifications} element={<Notifications />} />
          <Route path={adminPaths.account} element={<AccountPage />} />
        </Route>
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
