import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './workspace.js';

/**
 * Has the server read its scripts, styles and fonts from a copy, which is deleted when it stops. In a clone, any
 * later command may rebuild the site, and that deletes the files that the running server's pages name.
 * The copy is not in the system's temporary folder, where old files are cleaned away.
 * @returns {void}
 */
export function serveCopyOfWebFiles() {
  const parent = join(root, 'node_modules/.cache/postern');
  mkdirSync(parent, { recursive: true });
  const copy = mkdtempSync(join(parent, 'web-'));
  process.once('exit', () => rmSync(copy, { recursive: true, force: true }));
  cpSync(join(root, 'apps/web/dist/client'), copy, { recursive: true, preserveTimestamps: true });
  process.env.POSTERN_WEB_FILES = copy;
}
