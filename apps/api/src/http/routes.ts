import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Clock } from '../platform/clock';
import type { Config } from '../platform/config';
import type { Log } from '../platform/log';
import type { Cookies } from './cookies';
import type { Site } from './web-app';

/** What routes may use besides their module's services. */
export interface RouteContext {
  readonly config: Config;
  readonly clock: Clock;
  readonly log: Log;
  readonly cookies: Cookies;
  readonly site: Site;
  /** The paths of every module's admin screens. */
  readonly adminPaths: readonly string[];
  /** Checks the session cookie of a request to a route that has no session. */
  readonly isSignedIn: (request: FastifyRequest) => Promise<boolean>;
}

/** Adds routes to a scope of their own, so they can change its hooks and body parsers. */
export type Routes<Services> = (
  app: FastifyInstance,
  services: Services,
  context: RouteContext,
) => void | Promise<void>;
