import { authPaths } from '@postern/contracts/auth';
import { Settings } from 'lucide-react';
import { Navigate } from 'react-router-dom';
import type { AdminFeature } from '../../shared/admin-feature';
import { settingsScreens, UndeliveredBadge } from '../../shared/settings-header';

/** Each screen under Settings belongs to its own feature. Account comes first, because everyone has one. */
export const settingsFeature: AdminFeature = {
  permission: 'account',
  routes: [{ path: authPaths.settings, element: <Navigate to={authPaths.account} replace /> }],
  navigation: {
    label: 'Settings',
    path: authPaths.settings,
    Icon: Settings,
    Badge: UndeliveredBadge,
    screens: settingsScreens,
  },
};
