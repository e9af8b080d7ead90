import { PostgreSqlDriver } from '@mikro-orm/postgresql';
import { SetupError } from '../../platform/errors';
import { withDeadline } from '../deadline';
import type { Dialect } from '../dialect';
import { postgresBackup } from './postgres-backup';
import { createPostgresClient } from './postgres-client';
import { explainFailure } from './postgres-failures';
import { postgresIdCounters } from './postgres-id-counters';
import { postgresLocks } from './postgres-locks';
import { toDriverUrl } from './postgres-url';

const slowQueryMs = 2 * 60_000;

export function createPostgresDialect(url: string): Dialect {
  const unusable = `PostgreSQL at ${new URL(url).host} cannot be used`;
  return {
    ormOptions: {
      driver: PostgreSqlDriver,
      clientUrl: url,
      pool: { min: 0, max: 10 },
      driverOptions: {
        client: createPostgresClient(),
        acquireConnectionTimeout: 5000,
        // The ORM drops a URL's parameters, such as sslmode, so the driver is given the whole URL.
        connection: {
          connectionString: toDriverUrl(url),
          enableChannelBinding: new URL(url).searchParams.get('channel_binding') === 'require',
          connectionTimeoutMillis: 3000,
          keepAlive: true,
        },
      },
    },
    locks: postgresLocks,
    backup: postgresBackup,
    idCounters: postgresIdCounters,
    engineSql: "select 'PostgreSQL ' || split_part(current_setting('server_version'), ' ', 1) as engine",
    storageFolder: undefined,
    usedBytesSql: 'select pg_database_size(current_database())::float8 as bytes',
    listUpgradeNeeds: () => Promise.resolve([]),
    encodeTime: (time) => time.toISOString(),
    epochMillisecondsSql: (column) => `cast(date_part('epoch', ${column}) * 1000 as bigint)`,
    listColumnsSql: (table) =>
      `select column_name::text as name, udt_name::text as type from information_schema.columns
        where table_schema = current_schema() and table_name = '${table}' order by ordinal_position`,
    jsonItemsSql: 'jsonb_array_elements(?)',
    query: (em, { sql, values }, { isSlow }) =>
      withDeadline(() => em.execute(sql, [...values]), isSlow ? slowQueryMs : undefined),
    async preferIndexes(tx) {
      // Turning off `enable_seqscan` makes an unavoidable table scan look so costly that PostgreSQL would
      // compile the query. Compiling takes longer than the query does, so the JIT compiler is turned off too.
      await tx.execute('set local enable_seqscan = off; set local jit = off', [], 'run');
    },
    // The driver itself reports a server that has gone.
    assertStorageExists: () => undefined,
    // Autovacuum removes deleted rows in its own time.
    purgeDeletedRows: () => Promise.resolve(),
    // Autovacuum gives back the end of a table, and new rows use the rest.
    enableShrinking: () => Promise.resolve(),
    async assertStoresAnyText(em) {
      const [row] = await em.execute<{ name: string }[]>('select getdatabaseencoding() as name');
      // SQL_ASCII converts nothing, so it keeps UTF-8 as it is.
      if (row?.name === 'UTF8' || row?.name === 'SQL_ASCII') return;
      throw new SetupError(
        `${unusable}: the database's encoding, ${row?.name}, cannot hold every character. Name one in DATABASE_URL that was made with: createdb --encoding=UTF8 --locale=C --template=template0 NAME. The backup and restore commands move any data over.`,
      );
    },
    describeFailure: (code, message) => `${unusable}: ${explainFailure(code, message)}`,
    close: () => Promise.resolve(),
  };
}
