import { analyticsPaths } from '@postern/contracts/analytics';
import { authPaths } from '@postern/contracts/auth';

/** The logo links to this page, and signing in leads to it by default. */
export const homePath = analyticsPaths.dashboard;

/** Anyone without a session is sent to this page. */
export const loginPath = authPaths.login;
