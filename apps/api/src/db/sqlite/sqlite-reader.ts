import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Query } from '../sql';
import { withSqliteCode } from './sqlite-errors';

type WorkerReply = { rows: unknown[] } | { failure: { message: string } };

const idleTimeoutMs = 60_000;

/** Rows are garbage as soon as they are sent, and V8 would let 32 MB of them pile up in each worker. */
const resourceLimits = { maxYoungGenerationSizeMb: 2 };

/** Runs queries one at a time in a worker thread, which starts when needed and ends when idle. */
export class SqliteReader {
  private worker: Worker | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  /** Each query waits for the one before it, which makes a queue. */
  private previousQuery: Promise<unknown> = Promise.resolve();

  constructor(private readonly file: string) {}

  query(query: Query): Promise<unknown[]> {
    const rows = this.previousQuery.then(() => this.runInWorker(query));
    this.previousQuery = rows.catch(() => undefined);
    return rows;
  }

  async close(): Promise<void> {
    await this.previousQuery;
    clearTimeout(this.idleTimer);
    const worker = this.worker;
    this.worker = undefined;
    await worker?.terminate();
  }

  private async runInWorker(query: Query): Promise<unknown[]> {
    clearTimeout(this.idleTimer);
    this.worker ??= new Worker(new URL('./sqlite-reader.worker.js', import.meta.url), {
      workerData: this.file,
      resourceLimits,
    });
    this.worker.postMessage(query);
    const [reply] = (await once(this.worker, 'message').catch((error: unknown) => {
      // The worker has crashed, so the next query must start a new one.
      this.worker = undefined;
      throw error;
    })) as [WorkerReply];
    this.idleTimer = setTimeout(() => void this.close(), idleTimeoutMs).unref();
    if ('failure' in reply) throw withSqliteCode(Object.assign(new Error(), reply.failure));
    return reply.rows;
  }
}
