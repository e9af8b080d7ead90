import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { WorkQueue } from './work-queue';

/** Sends requests one at a time to a worker thread, which starts when needed and gives its memory back when idle. */
export class WorkerThread {
  private readonly queue = new WorkQueue();
  private worker: Worker | undefined;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly start: () => Worker,
    private readonly idleTimeoutMs: number,
  ) {}

  /** The worker must answer each request with one message. */
  ask<Reply>(request: unknown): Promise<Reply> {
    return this.queue.run(async () => {
      clearTimeout(this.idleTimer);
      this.worker ??= this.start();
      this.worker.postMessage(request);
      const [reply] = (await once(this.worker, 'message').catch((error: unknown) => {
        // The worker has crashed, so the next request must start a new one.
        this.worker = undefined;
        throw error;
      })) as [Reply];
      this.idleTimer = setTimeout(() => void this.stop(), this.idleTimeoutMs).unref();
      return reply;
    });
  }

  /** Ends the thread after the requests that are waiting. A later request starts another. */
  stop(): Promise<void> {
    return this.queue.run(async () => {
      clearTimeout(this.idleTimer);
      await this.worker?.terminate();
      this.worker = undefined;
    });
  }
}
