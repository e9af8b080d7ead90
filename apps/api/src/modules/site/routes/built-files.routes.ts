import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { open } from '../../../http/access';

/** Serves the scripts, styles, fonts and icons that the web app's build wrote to a folder. */
export async function builtFileRoutes(app: FastifyInstance, folder: string): Promise<void> {
  const assetsFolder = join(folder, 'assets') + sep;
  // The plugin has no option for its routes' config, and a route that is not marked open needs a session.
  app.addHook('onRoute', (route) => {
    route.config = { ...route.config, ...open.config };
  });
  await app.register(fastifyStatic, {
    root: folder,
    // Each file gets a route of its own, so no text from a request ever becomes a path on the disk.
    wildcard: false,
    preCompressed: true,
    globIgnore: ['**/*.br', '**/*.gz'],
    acceptRanges: false,
    lastModified: false,
    setHeaders(reply, file) {
      // The name of an asset holds a hash of its content, so a browser may keep it for good.
      const isAsset = file.startsWith(assetsFolder);
      reply.header(
        'cache-control',
        isAsset ? 'public, max-age=31536000, immutable' : 'public, max-age=86400',
      );
    },
  });
}
