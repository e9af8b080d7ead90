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

/** A loop cannot follow each module's own types. `defineModule` and `Services` have checked them already. */
type AnyModule = Module<object, object, Routers>;

/** The open database, and every module's services built on it. */
export interface Application extends Platform {
  /** For commands and the demo, which may call any module. */
  readonly services: Services;
  /** Each module with its own services, which are all that its routes, routers and jobs get. */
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
