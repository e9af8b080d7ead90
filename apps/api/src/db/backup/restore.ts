import { SetupError } from '../../refusal';
import { randomSecret } from '../../secrets';
import type { Column } from '../copying';
import type { Database } from '../database';
import type { Tx } from '../dialect';
import { migrate, migrationNames } from '../migrate';
import { restoreMark } from '../restore-mark';
import { readBackup, tooNew, type Contents, type Rows } from './backup-file';
import { keptTables, leftOutTables } from './tables';

function columnsOf(db: Database, tx: Tx, table: string): Promise<Column[]> {
  return tx.execute<Column[]>(db.copying.columnsSql(table));
}

async function exists(db: Database, tx: Tx, table: string): Promise<boolean> {
  return (await columnsOf(db, tx, table)).length > 0;
}

/** What a restore that was cut off left behind is no data. */
export async function holdsData(db: Database, tx: Tx): Promise<boolean> {
  if (!(await exists(db, tx, 'secret')) || (await restoreMark(tx))) return false;
  for (const table of keptTables) {
    if ((await exists(db, tx, table)) && (await tx.execute(`select 1 from "${table}" limit 1`)).length > 0)
      return true;
  }
  return false;
}

/** Puts empty tables of the backup's release in place of ours. The keys stay, because a running server is using them. */
async function startAfresh(db: Database, tx: Tx, migrations: number, mark: string): Promise<void> {
  const keys = (await exists(db, tx, 'secret'))
    ? await tx.execute<{ name: string; value: string }[]>(
        "select name, value from secret where name <> 'restore'",
      )
    : [];
  // Every write reads `secret` first, so dropping it waits for those under way.
  for (const table of ['secret', ...leftOutTables, ...keptTables.toReversed()])
    await db.run(tx, `drop table if exists "${table}"`);
  await migrate(tx, migrations);
  await db.insertRows(tx, 'secret (name, value)', [
    ...keys.map(({ name, value }) => [name, value]),
    ['restore', mark],
  ]);
}

async function load(
  db: Database,
  tx: Tx,
  { table, columns, rows }: Rows,
  known: readonly Column[],
): Promise<void> {
  const targets = columns.map((name) => {
    const column = known.find((candidate) => candidate.name === name);
    if (!column)
      throw new SetupError(`The backup has a column that the table ${table} does not. Use another backup.`);
    return column;
  });
  const names = targets.map(({ name, type }) => (type === 'rowid' ? 'rowid' : `"${name}"`));
  const cells = rows.map((row) =>
    targets.map((column, index) =>
      (row[index] ?? null) === null ? null : db.copying.storable(column, row[index] ?? ''),
    ),
  );
  await db.insertRows(tx, `"${table}" (${names.join(', ')})`, cells);
}

/** Reads the whole file, and refuses it unless this release can load it. */
export async function checkBackup(file: string): Promise<Contents> {
  const contents = await readBackup(file);
  const isKnown =
    contents.header.migrations.every((name, index) => name === migrationNames[index]) &&
    Object.keys(contents.counts).every((table) => keptTables.includes(table));
  if (!isKnown) throw tooNew(file);
  return contents;
}

/**
 * Loads a backup that has been checked, a line to a transaction. Until it is done the database bears a mark,
 * by which every other write is refused and no server starts.
 */
export async function restore(
  db: Database,
  file: string,
  { header }: Contents,
  mayReplace: boolean,
): Promise<void> {
  const mark = randomSecret();
  await db.maintain(async (tx) => {
    if (!mayReplace && (await holdsData(db, tx))) throw alreadyHoldsData();
    await startAfresh(db, tx, header.migrations.length, mark);
  });
  const step = (work: (tx: Tx) => Promise<void>): Promise<void> =>
    db.maintain(async (tx) => {
      if ((await restoreMark(tx)) !== mark)
        throw new SetupError('Another restore was started, and has taken over.');
      await work(tx);
    });

  const tables = new Map<string, Column[]>();
  await readBackup(file, async (rows) => {
    await step(async (tx) => {
      const known = tables.get(rows.table) ?? (await columnsOf(db, tx, rows.table));
      tables.set(rows.table, known);
      await load(db, tx, rows, known);
    });
  });
  await step(async (tx) => {
    for (const [table, columns] of tables)
      if (columns.some(({ name, type }) => name === 'id' && type !== 'text'))
        await db.copying.resumeIds(tx, table);
    await migrate(tx);
    await tx.execute("delete from secret where name = 'restore'");
  });
  // It only makes the log file smaller.
  await db.scrub();
}

export function alreadyHoldsData(): SetupError {
  return new SetupError('The database already holds data. Add --force to replace it with the backup.');
}
