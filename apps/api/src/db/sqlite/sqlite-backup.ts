import Connection from 'libsql';
import type { Copying, Portable } from '../backup/backup-dialect';

export function sqliteCopying(file: string): Copying {
  return {
    async snapshot(_em, work) {
      const connection = new Connection(file);
      try {
        connection.exec('pragma busy_timeout = 5000; pragma query_only = on; begin');
        return await work((sql) => connection.prepare(sql).raw().iterate([]) as Iterable<Portable[]>);
      } finally {
        // Closing alone would keep the snapshot until its statements are collected.
        if (connection.inTransaction) connection.exec('rollback');
        connection.close();
      }
    },
    // A search table's id is its rowid, which it does not list.
    columnsSql: (
      table,
    ) => `select 'id' as name, 'rowid' as type from sqlite_schema where name = '${table}' and sql like 'create virtual%'
      union all select name, lower(type) from pragma_table_info('${table}')`,
    portable: ({ name, type }) =>
      type === 'rowid' ? 'rowid' : type === 'blob' ? `lower(hex("${name}"))` : `"${name}"`,
    storable: ({ type }, value) => (type === 'blob' ? Buffer.from(String(value), 'hex') : value),
    keepWritersOut: () => Promise.resolve(),
    resumeIds: () => Promise.resolve(),
  };
}
