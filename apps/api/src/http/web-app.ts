import type { Renderer } from '@postern/contracts/site';
import type { FastifyInstance } from 'fastify';

/** The server uses the web app through this interface. It is the build in production, and Vite in development. */
export interface Site {
  readonly renderer: Renderer;
  /** A worker thread imports the renderer from here. There is no such file in development. */
  readonly rendererUrl?: string;
  /** Pages are not cached in development, where the source changes while the server runs. */
  readonly cachePages: boolean;
  /** Adds the routes or hooks that serve the web app's scripts, styles, fonts and images. */
  serveFiles(scope: FastifyInstance): Promise<void>;
}
