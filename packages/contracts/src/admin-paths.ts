import { analyticsPaths } from './analytics';
import { authPaths } from './auth';
import { editorPaths } from './editor';
import { inboxPaths } from './inbox';
import { outboxPaths } from './outbox';

const pages = [analyticsPaths, authPaths, editorPaths, inboxPaths, outboxPaths].flatMap(
  Object.values<string>,
);

export function isAdminPage(path: string): boolean {
  return !path.includes(':') && pages.includes(path.replace(/\/[1-9]\d{0,8}$/, '/:id'));
}
