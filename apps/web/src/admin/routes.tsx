import { adminPaths } from '@postern/contracts/admin-paths';
import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { usePageViews } from '../shared/page-views';
import { useRouteChange } from '../shared/use-route-change';
import { Guard } from './features/auth/guard';
import { Shell } from './features/shell/shell';
import { Analytics } from './pages/analytics';
import { Inbox } from './pages/inbox';
import { Login } from './pages/login';
import { NotFoundPage } from './pages/not-found';

export function AdminRoutes(): ReactNode {
  useRouteChange();
  usePageViews(adminPaths.login);
  return (
    <Routes>
      <Route path={adminPaths.login} element={<Login />} />
      <Route element={<Guard />}>
        <Route element={<Shell />}>
          <Route path={adminPaths.analytics} element={<Analytics />} />
          <Route path={adminPaths.inbox} element={<Inbox />} />
        </Route>
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
