// JavaScript, because Node starts a worker from the file as it is, in tests too.
import { parentPort, workerData } from 'node:worker_threads';
import Connection from 'libsql';

const connection = new Connection(String(workerData));
connection.exec('pragma busy_timeout = 2000; pragma query_only = on');
// This build would sort a year of views in memory.
connection.exec('pragma temp_store = file');

parentPort?.on('message', (/** @type {{ sql: string, values: unknown[] }} */ { sql, values }) => {
  try {
    parentPort?.postMessage({ rows: connection.prepare(sql).all(values) });
  } catch (error) {
    parentPort?.postMessage({ code: /** @type {{ code?: string }} */ (error).code ?? 'SQLITE_ERROR' });
  }
});
