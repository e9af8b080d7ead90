import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { postgresProgram } from './postgres.js';

const testCluster = process.env.TEST_POSTGRES_URL;

/** The database engines that this run can test on. */
export const databases = testCluster ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

/**
 * @param {'createdb' | 'dropdb'} program
 * @param {string | undefined} clusterUrl
 * @param {string[]} args
 * @returns {void}
 */
function runClient(program, clusterUrl, args) {
  execFileSync(postgresProgram(program), ['--maintenance-db', `${clusterUrl}/postgres`, ...args]);
}

/**
 * @param {string} databaseUrl
 * @returns {string}
 */
function databaseName(databaseUrl) {
  return new URL(databaseUrl).pathname.slice(1);
}

/**
 * @param {string | undefined} clusterUrl
 * @param {string[]} options for `createdb`
 * @returns {string} the new database's URL
 */
function createPostgresDatabase(clusterUrl, options) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  runClient('createdb', clusterUrl, [...options, name]);
  return `${clusterUrl}/${name}`;
}

/**
 * @param {string} database one of `databases`
 * @param {string} [clusterUrl]
 * @param {string[]} [options] for `createdb`
 * @returns {{ DATABASE_URL?: string }} the setting that points at a new, empty database
 */
export function emptyDatabase(database, clusterUrl = testCluster, options = []) {
  return database === 'SQLite' ? {} : { DATABASE_URL: createPostgresDatabase(clusterUrl, options) };
}

/**
 * @param {string} databaseUrl a database in the test cluster, to which nothing is connected
 * @returns {string} the copy's URL
 */
export function copyPostgresDatabase(databaseUrl) {
  return createPostgresDatabase(testCluster, ['--template', databaseName(databaseUrl)]);
}

/**
 * @param {string} databaseUrl a database in the test cluster
 * @returns {void}
 */
export function dropPostgresDatabase(databaseUrl) {
  runClient('dropdb', testCluster, ['--force', databaseName(databaseUrl)]);
}
