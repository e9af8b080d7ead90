import { fileURLToPath } from 'node:url';
import { loadBuiltSite } from '../modules/site/built-files.routes';
import type { Site } from '../http/web-app';

/** The path is from the built command, in a clone and in the package alike. */
export function builtSite(): Promise<Site> {
  return loadBuiltSite(fileURLToPath(new URL('../../web/dist', import.meta.url)));
}
