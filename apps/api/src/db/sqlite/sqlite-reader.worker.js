// This file is JavaScript, because Node starts a worker without compiling it, in tests too.
import { parentPort, workerData } from 'node:worker_threads';
import Connection from 'libsql';

const connection = new Connection(String(workerData));
connection.exec('pragma busy_timeout = 2000; pragma query_only = on');
// By default libsql keeps temporary data in memory, and sorting a year of views would use too much of it.
connection.exec('pragma temp_store = file');

parentPort?.on('message', (/** @type {{ sql: string, values: unknown[] }} */ { sql, values }) => {
  try {
    parentPort?.postMessage({ rows: connection.prepare(sql).all(values) });
  } catch (error) {
    parentPort?.postMessage({ code: /** @type {{ code?: string }} */ (error).code ?? 'SQLITE_ERROR' });
  }
});
