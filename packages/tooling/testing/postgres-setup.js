import { postgresWarning, startPostgres } from './postgres.js';

/**
 * Starts one cluster for a whole Jest run. Tests find its address in TEST_POSTGRES_URL.
 * @returns {Promise<void>}
 */
export default async function startTestCluster() {
  delete process.env.TEST_POSTGRES_URL;
  try {
    const cluster = await startPostgres();
    process.env.TEST_POSTGRES_URL = cluster.url;
    process.once('exit', cluster.stop);
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  } catch (error) {
    const warning = postgresWarning(error instanceof Error ? error.message : String(error));
    if (process.env.REQUIRE_POSTGRES) throw new Error(warning, { cause: error });
    console.error(warning);
  }
}
