import type { EntitySchema } from '@mikro-orm/core';
import type { Database } from '../db/database';
import type { BackupPolicy } from '../db/schema';
import type { Routers } from '../http/procedures';
import type { PageRoutes, RestRoutes } from '../http/routes';
import type { Clock } from '../platform/clock';
import type { Config } from '../platform/config';
import type { DoctorCheck } from './doctor-check';
import type { Job, JobContext } from './job';

/** What every module may build its services on. */
export interface Platform {
  readonly db: Database;
  readonly clock: Clock;
  readonly config: Config;
}

/**
 * Everything that one feature adds to the server. Only `services` is required.
 * `Own` is the module's services, and `Needs` is the services of other modules that they call.
 */
export interface Module<Own, Needs, OwnRouters extends Routers> {
  readonly entities?: readonly EntitySchema[];
  readonly backup?: Partial<BackupPolicy>;
  /** Annotate its parameters. TypeScript then infers `Own` from its result before it checks the rest. */
  readonly services: (platform: Platform, needs: Needs) => Own | Promise<Own>;
  /** REST routes that neither read nor set a cookie. */
  readonly publicRoutes?: RestRoutes<NoInfer<Own>>;
  /** REST routes that have a session. They refuse a stranger unless they are marked `open`. */
  readonly sessionRoutes?: RestRoutes<NoInfer<Own>>;
  /** Pages and files for browsers. Unlike REST routes, they are not logged and not in the OpenAPI file. */
  readonly pageRoutes?: PageRoutes<NoInfer<Own>>;
  /** Its tRPC routers, under the names by which the admin calls them. */
  readonly routers?: (services: NoInfer<Own>) => OwnRouters;
  /** The paths of its admin screens, where `:id` stands for a number. The server answers 404 at any other. */
  readonly adminPaths?: Readonly<Record<string, string>>;
  readonly jobs?: (services: NoInfer<Own>, context: JobContext) => Job[];
  readonly doctorChecks?: readonly DoctorCheck[];
  /** Finishes work that is still queued, before the database closes. */
  readonly close?: (services: NoInfer<Own>) => Promise<void>;
}

/** Checks a module against its own services, and keeps its types for the list in `app/modules.ts`. */
export function defineModule<Own, Needs = unknown, OwnRouters extends Routers = Record<never, never>>(
  module: Module<Own, Needs, OwnRouters>,
): Module<Own, Needs, OwnRouters> {
  return module;
}
