import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { findPostgres } from './postgres.js';

const testCluster = process.env.TEST_POSTGRES_URL;

/** The databases that this run can test on. */
export const databases = testCluster ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

/**
 * @param {string} database one of `databases`
 * @param {string} [cluster]
 * @returns {{ DATABASE_URL?: string }} the setting that points at a new, empty database
 */
export function emptyDatabase(database, cluster = testCluster) {
  if (database === 'SQLite') return {};
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  execFileSync(join(findPostgres() ?? '', 'createdb'), ['--maintenance-db', `${cluster}/postgres`, name]);
  return { DATABASE_URL: `${cluster}/${name}` };
}
