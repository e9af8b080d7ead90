import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { SqlValue } from '../sql';

type Answer = { rows: unknown[] } | { code: string };

const idleMs = 60_000;

/** Runs queries one at a time in a worker thread, which starts when needed and ends when idle. */
export class SqliteReader {
  private worker: Worker | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  private line: Promise<unknown> = Promise.resolve();

  constructor(private readonly file: string) {}

  query(sql: string, values: readonly SqlValue[]): Promise<unknown[]> {
    const rows = this.line.then(() => this.ask(sql, values));
    this.line = rows.catch(() => undefined);
    return rows;
  }

  async close(): Promise<void> {
    await this.line;
    clearTimeout(this.idleTimer);
    const worker = this.worker;
    this.worker = undefined;
    await worker?.terminate();
  }

  private async ask(sql: string, values: readonly SqlValue[]): Promise<unknown[]> {
    clearTimeout(this.idleTimer);
    this.worker ??= new Worker(new URL('./sqlite-reader.worker.js', import.meta.url), {
      workerData: this.file,
    });
    this.worker.postMessage({ sql, values });
    const [answer] = (await once(this.worker, 'message').catch((error: unknown) => {
      this.worker = undefined;
      throw error;
    })) as [Answer];
    this.idleTimer = setTimeout(() => void this.close(), idleMs).unref();
    if ('code' in answer) throw Object.assign(new Error('The query failed'), answer);
    return answer.rows;
  }
}
