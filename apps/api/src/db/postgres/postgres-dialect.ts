import { PostgreSqlDriver } from '@mikro-orm/postgresql';
import type { PlainCell, PlainRows } from '../bulk';
import type { Dialect } from '../dialect';
import type { Tx } from '../tx';
import { postgresCopying } from './postgres-backup';

const causes: Readonly<Record<string, string>> = {
  '28000': 'it refused the user',
  '28P01': 'it refused the password',
  '3D000': 'that database does not exist',
  '42501': 'the user may not create tables there',
  ECONNREFUSED: 'nothing listens there',
  ENOTFOUND: 'the host is unknown',
};

async function lock(tx: Tx, name: string): Promise<void> {
  await tx.execute('select pg_advisory_xact_lock(hashtextextended(?, 0))', [name]);
}

const special = /['\\?]/g;

/** The E form means the same under every server setting. A bare `?` would be taken for a parameter, even in quotes. */
function quote(value: string | Buffer): string {
  if (typeof value !== 'string') return `decode('${value.toString('hex')}', 'hex')`;
  return `E'${value.replace(special, (character) => `\\x${character.charCodeAt(0).toString(16)}`)}'`;
}

function arrayElement(cell: PlainCell = null): string {
  if (typeof cell !== 'string') return String(cell);
  // Searching is several times quicker than a replacement that finds nothing.
  return `"${cell.includes('"') || cell.includes('\\') ? cell.replace(/["\\]/g, '\\$&') : cell}"`;
}

/** One array for each column spares the planner an expression for each cell. `coalesce` gives it the column's type. */
function selectRows({ table, columns, rows }: PlainRows): string {
  const arrays = columns.map((column, at) => {
    const literal = quote(`{${rows.map((row) => arrayElement(row[at])).join()}}`);
    return `coalesce(${literal}, array[(null::${table}).${column}])`;
  });
  return `select * from unnest(${arrays.join()})`;
}

export function postgres(url: string): Dialect {
  return {
    ormOptions: {
      driver: PostgreSqlDriver,
      clientUrl: url,
      pool: { min: 0, max: 10 },
      driverOptions: {
        // The ORM drops a URL's parameters, such as sslmode, so the driver gets it whole.
        connection: {
          connectionString: url,
          connectionTimeoutMillis: 3000,
          lock_timeout: 4000,
          keepAlive: true,
        },
      },
    },
    copying: postgresCopying,
    search: {
      idColumn: 'id',
      terms: "string_to_array(?, ' ')",
      holds: (table) => `${table}.terms @> string_to_array(?, ' ')`,
    },
    time: (moment) => moment.toISOString(),
    milliseconds: (column) => `cast(date_part('epoch', ${column}) * 1000 as bigint)`,
    quote,
    selectRows,
    run: async (tx, sql) => void (await tx.execute(sql, [], 'run')),
    checkPresence: () => undefined,
    // Its own vacuum does this in time.
    purgeDeletedRows: () => Promise.resolve(),
    lock,
    beginWrite: () => undefined,
    // A scan that cannot be avoided is then priced so high that it would be compiled, which takes longer than it does.
    preferIndexes: async (tx) =>
      void (await tx.execute('set local enable_seqscan = off; set local jit = off', [], 'run')),
    async lockSchema(tx) {
      await tx.execute('set local lock_timeout = 0');
      await lock(tx, 'schema');
    },
    query: (em, sql, values) => em.execute(sql, [...values]),
    explain: (code) =>
      `PostgreSQL at ${new URL(url).host} cannot be used: ${causes[code] ?? code}. Check the server and DATABASE_URL.`,
    close: () => Promise.resolve(),
  };
}
