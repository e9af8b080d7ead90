import { leftOutPrefix } from './needs.js';
import { startPostgres } from './postgres.js';
import { describeMissing } from './programs.js';

/**
 * Starts one cluster for a whole Jest run. Tests find its address in TEST_POSTGRES_URL.
 * @returns {Promise<void>}
 */
export default async function startTestCluster() {
  delete process.env.TEST_POSTGRES_URL;
  const missing = describeMissing(['postgres']);
  if (missing && !process.env.REQUIRE_PROGRAMS) {
    console.error(
      `${leftOutPrefix}${missing}:\n  the run on PostgreSQL of each test that is named "on SQLite"`,
    );
    return;
  }
  const cluster = await startPostgres();
  process.env.TEST_POSTGRES_URL = cluster.url;
  process.once('exit', cluster.stop);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
}
