import { authPaths } from '@postern/contracts/auth';
import type { AdminFeature } from '../../shared/admin-feature';
import { AccountPage } from './account-page';
import { LoginPage } from './login-page';
import { RecoverPage } from './recover-page';

export const authFeature: AdminFeature = {
  routes: [{ path: authPaths.account, element: <AccountPage /> }],
  publicRoutes: [
    { path: authPaths.login, element: <LoginPage /> },
    { path: authPaths.recover, element: <RecoverPage /> },
  ],
  navigation: { label: 'Account', path: authPaths.account },
};
