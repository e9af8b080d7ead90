import Connection from 'libsql';
import type { BackupDialect, BackupValue } from '../backup/backup-dialect';

export function createSqliteBackup(file: string): BackupDialect {
  return {
    async withSnapshot(_em, work) {
      const connection = new Connection(file);
      try {
        connection.exec('pragma busy_timeout = 5000; pragma query_only = on; begin');
        return await work((sql) => connection.prepare(sql).raw().iterate([]) as Iterable<BackupValue[]>);
      } finally {
        // Without the rollback, the snapshot would stay open until its statements are garbage collected.
        if (connection.inTransaction) connection.exec('rollback');
        connection.close();
      }
    },
    exportSql({ name, type }) {
      if (type === 'rowid') return 'rowid';
      return type === 'blob' ? `lower(hex("${name}"))` : `"${name}"`;
    },
    importValue: ({ type }, value) => (type === 'blob' ? Buffer.from(String(value), 'hex') : value),
    // SQLite always numbers a new row after the highest id in its table.
    resetIdSequence: () => Promise.resolve(),
  };
}
