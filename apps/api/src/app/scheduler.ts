import { setTimeout as sleep } from 'node:timers/promises';
import type { Job } from '../modules/job';
import type { Log } from '../platform/log';

/**
 * Runs each job now and then repeatedly. A failed run is logged, and the next one still happens.
 * @returns a function that stops them, and resolves once no run is under way
 */
export function startJobs(jobs: readonly Job[], log: Log): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const loops = jobs.map(async (job) => {
    while (!signal.aborted) {
      await job.run(signal).catch((error: unknown) => log.error({ error, job: job.name }, 'job failed'));
      await sleep(job.everyMs, undefined, { signal }).catch(() => undefined);
    }
  });
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
