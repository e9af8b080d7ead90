import { closeSync, mkdirSync, openSync, statSync } from 'node:fs';
import { LibSqlDriver } from '@mikro-orm/libsql';
import type Connection from 'libsql';
import { errorCode, SetupError } from '../../platform/errors';
import type { Dialect } from '../dialect';
import { sqliteCopying } from './sqlite-backup';
import { sqliteFile } from '../../platform/sqlite-file';
import { SqliteReader } from './sqlite-reader';

/** The driver opens a new connection every ten seconds, and each needs these again. */
function setUp(connection: Connection.Database, done: (error: unknown) => void): void {
  try {
    // The driver is synchronous, so a longer wait for a lock would stop every page. `Database` retries instead.
    connection.exec('pragma busy_timeout = 5');
    connection.exec(
      'pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on; pragma secure_delete = on',
    );
    done(null);
  } catch (error) {
    connection.close();
    done(error);
  }
}

export function sqlite(dataDir: string): Dialect {
  const file = sqliteFile(dataDir);
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    closeSync(openSync(file, 'a', 0o600));
  } catch (error) {
    throw new SetupError(
      `DATA_DIR ${dataDir} is not writable (${errorCode(error)}). Set DATA_DIR to a folder that this user can write to.`,
    );
  }
  const inode = statSync(file).ino;
  const [reader, slowReader] = [new SqliteReader(file), new SqliteReader(file)];
  let current: Connection.Database | undefined;
  const afterCreate: typeof setUp = (connection, done) => setUp((current = connection), done);
  return {
    ormOptions: { driver: LibSqlDriver, dbName: file, pool: { min: 1, max: 1, afterCreate } },
    copying: sqliteCopying(file),
    search: { idColumn: 'rowid', terms: '?', holds: (table) => `${table} match ?` },
    time: (moment) => moment.getTime(),
    milliseconds: (column) => `cast(${column} as integer)`,
    quote: (value) =>
      typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : `x'${value.toString('hex')}'`,
    // A prepared statement would keep its memory until the next garbage collection.
    run(_tx, sql) {
      current?.exec(sql);
      return Promise.resolve();
    },
    // The driver would go on writing to a file that was deleted or moved, and later make an empty one in its place.
    checkPresence() {
      if (statSync(file).ino === inode) return;
      throw Object.assign(new Error('The database file was replaced'), { code: 'SQLITE_CANTOPEN_MOVED' });
    },
    purgeDeletedRows: async (em) => void (await em.execute('pragma wal_checkpoint(truncate)')),
    // Stands in for BEGIN IMMEDIATE, which the ORM cannot send: this pragma takes the write lock and does nothing
    // else. It goes through `exec` because the driver leaves a prepared statement that met a lock running,
    // and every later commit on the connection would fail.
    beginWrite: () => void current?.exec('pragma incremental_vacuum'),
    // The write lock already keeps everyone else out.
    lock: () => Promise.resolve(),
    preferIndexes: () => Promise.resolve(),
    lockSchema: () => Promise.resolve(),
    query: (_em, sql, values, isSlow) => (isSlow ? slowReader : reader).query(sql, values),
    explain: (code) =>
      code.startsWith('SQLITE_BUSY')
        ? `${file} is locked. Close the program that is writing to it.`
        : `${file} cannot be used as a database (${code}). Check the disk. If the file is damaged, move it away and restore a backup.`,
    close: async () => void (await Promise.all([reader.close(), slowReader.close()])),
  };
}
