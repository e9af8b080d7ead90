import { Worker } from 'node:worker_threads';
import { WorkerThread } from '../../platform/worker-thread';
import type { Query } from '../sql';
import { withSqliteCode } from './sqlite-errors';

type WorkerReply = { rows: unknown[] } | { failure: { message: string } };

const idleTimeoutMs = 60_000;

/** Rows are garbage as soon as they are sent, and V8 would let 32 MB of them pile up in each worker. */
const resourceLimits = { maxYoungGenerationSizeMb: 2 };

/** Runs queries one at a time in a worker thread, which has a connection of its own. */
export class SqliteReader extends WorkerThread {
  constructor(file: string) {
    const options = { workerData: file, resourceLimits };
    super(() => new Worker(new URL('./sqlite-reader.worker.js', import.meta.url), options), idleTimeoutMs);
  }

  async query(query: Query): Promise<unknown[]> {
    const reply = await this.ask<WorkerReply>(query);
    if ('failure' in reply) throw withSqliteCode(Object.assign(new Error(), reply.failure));
    return reply.rows;
  }
}
