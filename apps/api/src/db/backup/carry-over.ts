import type { Database } from '../database';
import type { HighestIds } from '../id-counters';
import { migrate } from '../migrate';
import { listRevocations, type RevocationRow } from '../revocations';
import { listSettingRowsIfAny, type SettingRow } from '../setting-rows';
import type { Tx } from '../tx';

/** What the present database knows, and a restore must not forget. */
export interface CarryOver {
  readonly highestIds: HighestIds;
  readonly revocations: readonly RevocationRow[];
  /** An old backup must not decide where mail goes, or who can read the next backup. */
  readonly settings: readonly SettingRow[];
  /** This file holds the data that the restore replaced, if there was any. */
  readonly safetyBackup?: string;
}

export const nothingToCarry: CarryOver = { highestIds: {}, revocations: [], settings: [] };

/** Until a restore has finished, the secret of this name holds its `CarryOver`, so that an interruption loses nothing. */
export const carryOverName = 'restore carries';

/** Reads a database whose tables are about to be dropped. It is migrated first, so that an earlier release's reads the same. */
export async function gatherCarryOver(db: Database, tx: Tx): Promise<CarryOver> {
  await migrate(tx);
  const counters = await tx.execute<{ name: string; id: number }[]>(db.dialect.idCounters.listSql);
  // Damage may have taken the table.
  const hasRecord = (await tx.execute(db.dialect.listColumnsSql('revocation'))).length > 0;
  return {
    highestIds: Object.fromEntries(counters.map(({ name, id }) => [name, id])),
    revocations: hasRecord ? await listRevocations(tx) : [],
    settings: await listSettingRowsIfAny(db, tx),
  };
}

export async function readInterruptedCarryOver(tx: Tx): Promise<CarryOver> {
  const [row] = await tx.execute<{ value: string }[]>('select value from secret where name = ?', [
    carryOverName,
  ]);
  return row ? (JSON.parse(row.value) as CarryOver) : nothingToCarry;
}
