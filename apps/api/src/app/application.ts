import { openDatabase } from '../db/open';
import type { Routers } from '../http/procedures';
import type { Module, Platform } from '../modules/define-module';
import type { Job, JobContext } from '../modules/job';
import type { Clock } from '../platform/clock';
import type { Config } from '../platform/config';
import { mergeDistinct } from './merge-distinct';
import type { Services } from './module-types';
import { modules } from './modules';
import { schema } from './schema';

/**
 * A loop over the modules cannot keep each one's own types, so it uses this loose one. That is safe, because
 * `defineModule` and `Services` have checked the real types.
 */
type AnyModule = Module<object, object, Routers>;

/** Holds the open database, and the services that every module has built on it. */
export interface Application extends Platform {
  /** Holds the services of all modules, because commands and the demo may call any of them. */
  readonly services: Services;
  /** Pairs each module with its own services. Its routes, routers and jobs get no others. */
  readonly modules: readonly { readonly module: AnyModule; readonly services: object }[];
  jobs(context: JobContext): Job[];
  close(): Promise<void>;
}

/** Opens and migrates the database, and builds the modules' services in the order of their list. */
export async function openApplication(config: Config, clock: Clock): Promise<Application> {
  const db = await openDatabase(config, schema);
  const platform = { db, clock, config };
  const started: Application['modules'][number][] = [];
  const allServices = (): object => mergeDistinct(started.map(({ services }) => services));
  for (const module of modules as unknown as AnyModule[]) {
    started.push({ module, services: await module.services(platform, allServices()) });
  }
  return {
    ...platform,
    services: allServices() as Services,
    modules: started,
    jobs: (context) => started.flatMap(({ module, services }) => module.jobs?.(services, context) ?? []),
    async close() {
      for (const { module, services } of started) await module.close?.(services);
      await db.close();
    },
  };
}
