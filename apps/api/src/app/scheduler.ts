import type { Job } from '../modules/job';
import type { Log } from '../platform/log';

/**
 * Runs each job at once, and again after each of its pauses. A failed run is logged, and the next one still
 * happens.
 * @returns a function that stops the jobs, and resolves once no run is under way
 */
export function startJobs(jobs: readonly Job[], log: Log): () => Promise<void> {
  const stopping = new AbortController();
  const timers = new Map<Job, NodeJS.Timeout>();
  const latestRuns = new Map<Job, Promise<void>>();

  async function runThenSchedule(job: Job): Promise<void> {
    try {
      await job.run(stopping.signal);
    } catch (error) {
      log.error({ error, job: job.name }, 'job failed');
    }
    if (job.everyMs !== undefined && !stopping.signal.aborted)
      timers.set(job, setTimeout(start, job.everyMs, job));
  }

  function start(job: Job): void {
    latestRuns.set(job, runThenSchedule(job));
  }

  jobs.forEach(start);
  return async () => {
    stopping.abort();
    for (const timer of timers.values()) clearTimeout(timer);
    await Promise.all(latestRuns.values());
  };
}
