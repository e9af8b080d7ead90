/** Apart from `paths`, so that no public script lists the admin's pages. */
export const adminPaths = {
  login: '/admin/login',
  analytics: '/admin/analytics',
  inbox: '/admin/inbox',
  phoneLead: '/admin/inbox/new',
  privacy: '/admin/inbox/privacy',
  posts: '/admin/posts',
  notifications: '/admin/notifications',
  account: '/admin/account',
  recover: '/admin/recover',
} as const;

export function messagePath(id: number): string {
  return `${adminPaths.inbox}/${id}`;
}

export function editorPath(id: number): string {
  return `${adminPaths.posts}/${id}`;
}

export function isAdminPage(path: string): boolean {
  return (
    Object.values<string>(adminPaths).includes(path) || /^\/admin\/(inbox|posts)\/[1-9]\d{0,8}$/.test(path)
  );
}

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
  recover: '/api/auth/recover',
  inboxExport: '/api/inbox/export',
  images: '/api/images',
  trpc: '/api/trpc',
} as const;
