import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  copyPostgresDatabase,
  dropPostgresDatabase,
  emptyDatabase,
} from '@postern/tooling/testing/databases';
import { schema } from '../app/schema';
import { openDatabase } from '../db/open';
import { parseConfig } from '../platform/config';
import { afterTest, temporaryFolder } from './clean-up';

/** For each engine, the settings of a migrated database that the tests of one file copy. */
const templates = new Map();
const templateFolder = mkdtempSync(join(tmpdir(), 'postern-template-'));

afterAll(() => rmSync(templateFolder, { recursive: true, force: true }));

async function createTemplate(database) {
  const config = parseConfig(emptyDatabase(database), templateFolder, 'postern');
  const db = await openDatabase(config, schema);
  await db.close();
  return config;
}

/** Settings for a new, empty database. The first connection to it runs every migration. */
export function testConfig(database, settings = {}) {
  return parseConfig({ ...emptyDatabase(database), ...settings }, temporaryFolder(), 'postern');
}

/** Settings for a new database that is already migrated. Copying a template is quicker than migrating. */
export async function migratedConfig(database, settings = {}) {
  if (!templates.has(database)) templates.set(database, createTemplate(database));
  const template = await templates.get(database);

  if (database === 'SQLite') {
    const config = testConfig(database, settings);
    cpSync(template.dataDir, config.dataDir, { recursive: true });
    return config;
  }
  const DATABASE_URL = copyPostgresDatabase(template.databaseUrl);
  // A database that is dropped at once is never written to the disk.
  afterTest(() => dropPostgresDatabase(DATABASE_URL));
  return parseConfig({ DATABASE_URL, ...settings }, temporaryFolder(), 'postern');
}
