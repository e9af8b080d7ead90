import { closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import { findShortfall, type RoomNeed } from '../../platform/disk';
import { errorCode, SetupError } from '../../platform/errors';
import { sqliteFile } from '../../platform/sqlite-file';
import type { Dialect } from '../dialect';
import type { Tx } from '../tx';
import { LogPurger } from './log-purger';
import { createSqliteBackup } from './sqlite-backup';
import { SqliteDriver } from './sqlite-driver';
import { withSqliteCode } from './sqlite-errors';
import { sqliteIdCounters } from './sqlite-id-counters';
import { createSqliteLocks } from './sqlite-locks';
import { SqliteReader } from './sqlite-reader';

/** The file is created here, and not by the driver, so that only its owner can read it. */
function ensureDatabaseFile(dataDir: string): string {
  const file = sqliteFile(dataDir);
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    closeSync(openSync(file, 'a', 0o600));
    return file;
  } catch (error) {
    throw new SetupError(
      `DATA_DIR ${dataDir} is not writable (${errorCode(error)}). Set DATA_DIR to a folder that this user can write to.`,
    );
  }
}

function configureConnection(connection: DatabaseSyncInstance): void {
  // The driver is synchronous, so a longer wait for a lock would stop every page. `Database` retries instead.
  connection.exec('pragma busy_timeout = 5');
  connection.exec(
    'pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on; pragma secure_delete = on',
  );
  // Otherwise the log would keep the size of the largest transaction there ever was.
  connection.exec('pragma journal_size_limit = 16000000');
}

/** With `auto_vacuum = full`, each commit takes the pages that it has freed out of the file. */
async function shrinksByItself(em: Tx): Promise<boolean> {
  const [row] = await em.execute<{ auto_vacuum: number }[]>('pragma auto_vacuum');
  return row?.auto_vacuum === 1;
}

const usedBytesSql = `select (page_count - freelist_count) * page_size as bytes
  from pragma_page_count, pragma_freelist_count, pragma_page_size`;

/** A `vacuum` builds a copy in TMPDIR, or without that in /var/tmp, and then writes it to the log. */
function listVacuumNeeds(dataDir: string, bytes: number): RoomNeed[] {
  const temporaryFolder = tmpdir() === '/tmp' && existsSync('/var/tmp') ? '/var/tmp' : tmpdir();
  return [dataDir, temporaryFolder].map((folder) => ({ folder, bytes }));
}

export function createSqliteDialect(dataDir: string): Dialect {
  const file = ensureDatabaseFile(dataDir);
  const originalInode = statSync(file).ino;
  const quickReader = new SqliteReader(file);
  const slowReader = new SqliteReader(file);
  const logPurger = new LogPurger();
  let currentConnection: DatabaseSyncInstance | undefined;

  /** The pool calls this whenever it opens its one connection. */
  function afterCreate(connection: DatabaseSyncInstance, done: (error: unknown) => void): void {
    currentConnection = connection;
    try {
      configureConnection(connection);
      done(null);
    } catch (error) {
      connection.close();
      done(withSqliteCode(error));
    }
  }

  return {
    ormOptions: { driver: SqliteDriver, dbName: file, pool: { min: 1, max: 1, afterCreate } },
    locks: createSqliteLocks(() => currentConnection),
    backup: createSqliteBackup(file),
    idCounters: sqliteIdCounters,
    engineSql: "select 'SQLite ' || sqlite_version() as engine",
    storageFolder: dataDir,
    usedBytesSql,
    // The log may come to hold every page.
    listUpgradeNeeds: async (em, bytes) =>
      (await shrinksByItself(em)) ? [{ folder: dataDir, bytes }] : listVacuumNeeds(dataDir, bytes),
    encodeTime: (time) => time.getTime(),
    epochMillisecondsSql: (column) => `cast(${column} as integer)`,
    // A search table of release 0.1.0 keeps its id in the rowid, which `pragma_table_info` does not list.
    listColumnsSql: (table) =>
      `select 'id' as name, 'rowid' as type from sqlite_schema where name = '${table}' and sql like 'create virtual%'
        union all select name, lower(type) from pragma_table_info('${table}')`,
    jsonItemsSql: 'jsonb_each(?)',
    query: (_em, query, { isSlow }) => (isSlow ? slowReader : quickReader).query(query),
    // Postern collects no statistics on SQLite, whose planner then assumes that every table is large.
    preferIndexes: () => Promise.resolve(),
    assertStorageExists() {
      // The driver would go on writing to a file that was deleted or moved, and later create an empty one in its place.
      if (statSync(file).ino === originalInode) return;
      throw Object.assign(new Error('The database file was replaced'), { code: 'SQLITE_CANTOPEN_MOVED' });
    },
    purgeDeletedRows: (em) => logPurger.purge(em),
    async enableShrinking(em) {
      if (await shrinksByItself(em)) return;
      const [used] = await em.execute<{ bytes: number }[]>(usedBytesSql);
      if (await findShortfall(listVacuumNeeds(dataDir, used?.bytes ?? 0))) return;
      // The setting takes effect only when the file is written anew.
      await em.execute('pragma auto_vacuum = full');
      await em.execute('vacuum').finally(() => logPurger.purge(em));
    },
    assertStoresAnyText: () => Promise.resolve(),
    describeFailure: (code) =>
      code.startsWith('SQLITE_BUSY')
        ? `${file} is locked. Close the program that is writing to it.`
        : `${file} cannot be used as a database (${code}). Check the disk. If the file is damaged, move it away and restore a backup.`,
    async close() {
      logPurger.close();
      await Promise.all([quickReader.stop(), slowReader.stop()]);
      try {
        // SQLite does this when a connection really closes, which the library puts off until garbage is collected.
        currentConnection?.exec('pragma wal_checkpoint(truncate)');
      } catch {
        // The log stays, and the next start reads it.
      }
    },
  };
}
