import { analyticsPaths } from '@postern/contracts/analytics';
import { authPaths } from '@postern/contracts/auth';
import { editorPaths } from '@postern/contracts/editor';
import { inboxPaths } from '@postern/contracts/inbox';
import { outboxPaths } from '@postern/contracts/outbox';
import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { usePageViews } from '../../shared/page-views';
import { useRouteChange } from '../../shared/use-route-change';
import { RequireSignIn } from './require-sign-in';
import { Shell } from './shell';
import { AccountPage } from '../features/auth/account-page';
import { AnalyticsPage } from '../features/analytics/analytics-page';
import { InboxPage } from '../features/inbox/inbox-page';
import { LoginPage } from '../features/auth/login-page';
import { MessagePage } from '../features/inbox/message-page';
import { NotFoundPage } from './not-found-page';
import { NotificationsPage } from '../features/outbox/notifications-page';
import { PhoneLeadPage } from '../features/inbox/phone-lead-page';
import { EditorPage } from '../features/posts/editor-page';
import { PostsPage } from '../features/posts/posts-page';
import { PrivacyPage } from '../features/inbox/privacy-page';
import { RecoverPage } from '../features/auth/recover-page';

export function AdminRoutes(): ReactNode {
  useRouteChange();
  usePageViews(authPaths.login);
  return (
    <Routes>
      <Route path={authPaths.login} element={<LoginPage />} />
      <Route path={authPaths.recover} element={<RecoverPage />} />
      <Route element={<RequireSignIn />}>
        <Route element={<Shell />}>
          <Route path={analyticsPaths.dashboard} element={<AnalyticsPage />} />
          <Route path={inboxPaths.list} element={<InboxPage />} />
          <Route path={inboxPaths.phoneLead} element={<PhoneLeadPage />} />
          <Route path={inboxPaths.privacy} element={<PrivacyPage />} />
          <Route path={inboxPaths.message} element={<MessagePage />} />
          <Route path={editorPaths.list} element={<PostsPage />} />
          <Route path={editorPaths.post} element={<EditorPage />} />
          <Route path={outboxPaths.notifications} element={<NotificationsPage />} />
          <Route path={authPaths.account} element={<AccountPage />} />
        </Route>
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
