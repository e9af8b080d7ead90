/** Apart from `paths`, so that no public script lists the admin's pages. */
export const adminPaths = {
  login: '/admin/login',
  analytics: '/admin/analytics',
  inbox: '/admin/inbox',
} as const;

export const adminApiPaths = {
  recentViews: '/api/analytics/recent-views',
  stats: '/api/analytics/stats',
  popularPages: '/api/analytics/popular-pages',
  authStatus: '/api/auth/status',
  qrCode: '/api/auth/qr-code',
  loginOptions: '/api/auth/passkey/login-options',
  login: '/api/auth/passkey/login',
  registerOptions: '/api/auth/passkey/register-options',
  register: '/api/auth/passkey/register',
  bypass: '/api/auth/bypass',
  enroll: '/api/auth/enroll',
  logout: '/api/auth/logout',
  trpc: '/api/trpc',
} as const;
