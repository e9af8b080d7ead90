import { fileURLToPath } from 'node:url';
import { loadBuiltSite } from '../modules/site/built-files.routes';
import type { Site } from '../http/web-app';

/** Loads the web app's build. It lies at the same path from the built command in a clone and in the package. */
export function builtSite(): Promise<Site> {
  return loadBuiltSite(fileURLToPath(new URL('../../web/dist', import.meta.url)));
}
