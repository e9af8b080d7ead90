import { openDatabase } from '../db/open';
import type { Platform } from '../modules/define-module';
import type { Job, JobContext } from '../modules/job';
import type { Clock } from '../platform/clock';
import type { Config } from '../platform/config';
import { schema } from './schema';
import { startModules, type StartedModules } from './start-modules';

/** Holds the open database, and the services that every module has built on it. */
export interface Application extends Platform, StartedModules {
  jobs(context: JobContext): Job[];
}

/** Opens and migrates the database, and starts the modules. */
export async function openApplication(config: Config, clock: Clock): Promise<Application> {
  const db = await openDatabase(config, schema);
  const platform = { db, clock, config };
  const started = await startModules(platform);
  return {
    ...platform,
    ...started,
    jobs: (context) =>
      started.modules.flatMap(({ module, services }) => module.jobs?.(services, context) ?? []),
    async close() {
      await started.close();
      await db.close();
    },
  };
}
