import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../platform/log';

export interface Job {
  readonly name: string;
  /** The pause between the end of one run and the start of the next. */
  readonly everyMs: number;
  run(stopping: AbortSignal): Promise<void>;
}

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
