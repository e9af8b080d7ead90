import { IsolationLevel } from '@mikro-orm/core';
import type { Cell } from '../bulk';
import type { Copying, Portable } from '../backup/backup-dialect';

interface Conversion {
  readonly out: (column: string) => string;
  readonly back?: (value: string | number) => Cell;
}

const conversions: Readonly<Record<string, Conversion>> = {
  timestamptz: {
    out: (column) => `round(date_part('epoch', ${column}) * 1000)`,
    back: (value) => new Date(value).toISOString(),
  },
  bool: { out: (column) => `${column}::int`, back: Boolean },
  // The driver gives a bigint as text.
  int8: { out: (column) => `${column}::float8` },
  jsonb: { out: (column) => `${column}::text` },
  bytea: { out: (column) => `encode(${column}, 'hex')`, back: (value) => Buffer.from(String(value), 'hex') },
  _text: {
    out: (column) => `array_to_string(${column}, ' ')`,
    back: (value) => (value === '' ? '{}' : `{"${String(value).replaceAll(' ', '","')}"}`),
  },
};

export const postgresCopying: Copying = {
  snapshot: (em, work) =>
    em.transactional(
      (tx) =>
        work(async function* read(sql, atOnce) {
          await tx.execute(`declare copied no scroll cursor for ${sql}`);
          for (let count = atOnce; count === atOnce;) {
            const rows = await tx.execute<Record<string, Portable>[]>(`fetch ${atOnce} from copied`);
            yield* rows.map((row) => Object.values(row));
            count = rows.length;
          }
          await tx.execute('close copied');
        }),
      { isolationLevel: IsolationLevel.REPEATABLE_READ },
    ),
  columnsSql: (
    table,
  ) => `select column_name::text as name, udt_name::text as type from information_schema.columns
    where table_schema = current_schema() and table_name = '${table}' order by ordinal_position`,
  portable: ({ name, type }) => `${conversions[type]?.out(`"${name}"`) ?? `"${name}"`} as "${name}"`,
  storable: ({ type }, value) => conversions[type]?.back?.(value) ?? value,
  // Every write reads this table first.
  keepWritersOut: async (tx) => void (await tx.execute('lock table secret in access exclusive mode')),
  async resumeIds(tx, table) {
    await tx.execute(`select setval(pg_get_serial_sequence('${table}', 'id'), max(id)) from "${table}"`);
  },
};
