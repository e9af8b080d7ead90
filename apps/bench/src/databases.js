import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { emptyDatabase } from '@postern/tooling/testing/databases';
import { postgresProgram, startPostgres } from '@postern/tooling/testing/postgres';
import { describeMissing } from '@postern/tooling/testing/programs';
import { options } from './options.js';

/**
 * @typedef {import('./figures.js').Figure} Figure
 * @typedef {{ name: string, createSettings: () => Record<string, string | undefined> }} Database
 */

/**
 * Measures on SQLite, then on a throwaway PostgreSQL that syncs its commits as a real one does.
 * @param {(database: Database) => Promise<Figure[]>} measure each call of `createSettings` creates an empty database
 * @returns {Promise<Figure[]>}
 */
export async function onBothDatabases(measure) {
  /** @type {(name: string, cluster?: string) => Promise<Figure[]>} */
  const measureOn = async (name, cluster) => {
    const createSettings = () => ({ ...emptyDatabase(name, cluster), TRUST_PROXY: 'loopback' });
    const figures = await measure({ name, createSettings });
    return figures.map((figure) => ({ ...figure, name: `${figure.name} (${name})` }));
  };
  const sqliteFigures = options.database === 'postgres' ? [] : await measureOn('SQLite');
  if (options.database === 'sqlite') return sqliteFigures;
  const missing = describeMissing(['postgres']);
  if (missing) {
    console.error(`Measured on SQLite alone, for lack of ${missing}.`);
    return sqliteFigures;
  }
  const cluster = await startPostgres({ isDurable: true });
  const postgresFigures = await measureOn('PostgreSQL', cluster.url).finally(cluster.stop);
  return [...sqliteFigures, ...postgresFigures];
}

/**
 * Runs statements on an installation's database, to fill it faster than requests could.
 * @param {import('@postern/tooling/testing/installation').Installation} postern
 * @param {string} sql
 * @returns {void}
 */
export function runSql({ folder, settings: { DATABASE_URL } }, sql) {
  if (DATABASE_URL) {
    const psql = postgresProgram('psql');
    // `vacuum analyze` updates the planner's statistics now. On a real server, autovacuum would do so within a minute.
    execFileSync(psql, ['--quiet', '--no-psqlrc', '--set=ON_ERROR_STOP=1', DATABASE_URL], {
      input: `${sql}; vacuum analyze`,
    });
    return;
  }
  const connection = new DatabaseSync(join(folder, 'data/postern.db'));
  connection.exec(`pragma busy_timeout = 10000; ${sql}`);
  connection.close();
}

/**
 * @param {import('@postern/tooling/testing/installation').Installation} postern
 * @returns {number} the bytes that its database takes on disk, without the write-ahead log
 */
export function measureDatabaseSize(postern) {
  const { DATABASE_URL } = postern.settings;
  if (DATABASE_URL) {
    const psql = postgresProgram('psql');
    const input = 'select pg_database_size(current_database())';
    return Number(execFileSync(psql, ['--tuples-only', '--no-psqlrc', DATABASE_URL], { input }));
  }
  runSql(postern, 'pragma wal_checkpoint(truncate)');
  return statSync(join(postern.folder, 'data/postern.db')).size;
}
