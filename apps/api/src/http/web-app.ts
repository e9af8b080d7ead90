import type { Renderer } from '@postern/contracts/site';
import type { FastifyInstance } from 'fastify';

/** The web app, as the server sees it. */
export interface Site {
  readonly renderer: Renderer;
  /** False in development, where the source changes under the server. */
  readonly cachePages: boolean;
  /** Adds whatever serves its scripts, styles, fonts and images. */
  serveFiles(scope: FastifyInstance): Promise<void>;
}
