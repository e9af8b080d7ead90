import { postgresWarning, startPostgres } from './postgres.js';

/**
 * Jest's global set-up: tests find the cluster in TEST_POSTGRES_URL.
 * @returns {Promise<void>}
 */
export default async function setUp() {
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
