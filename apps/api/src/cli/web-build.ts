import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Renderer } from '@postern/contracts/site';
import type { Site } from '../http/web-app';
import { builtFileRoutes } from '../modules/site/routes/built-files.routes';
import { copiedWebFiles } from '../platform/environment';
import { SetupError } from '../platform/errors';

/** Loads the web app's build. */
export async function loadWebBuild(): Promise<Site> {
  // This path is relative to the built command, and is the same in a clone and in the package.
  const folder = fileURLToPath(new URL('../../web/dist', import.meta.url));
  const entry = join(folder, 'server/renderer.js');
  if (!existsSync(entry))
    throw new SetupError(`The site is not built: ${entry} is missing. Run "npm run build".`);
  const rendererUrl = pathToFileURL(entry).href;
  const { renderer } = (await import(rendererUrl)) as { renderer: Renderer };
  return {
    renderer,
    rendererUrl,
    cachePages: true,
    async serveFiles(app) {
      await app.register((scope) => builtFileRoutes(scope, copiedWebFiles() ?? join(folder, 'client')));
    },
  };
}
