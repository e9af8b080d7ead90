import { Readable } from 'node:stream';
import { toCountedValue, type Dimension } from '@postern/contracts/dashboard';
import type { Database } from '../../db/database';
import { letOthersWrite } from '../../db/retry';
import type { Tx } from '../../db/tx';
import { hashPath } from './intake/earlier-views';
import { sumFigures, type FigureRow } from './rollups/figures';
import type { RebuildService } from './rollups/rebuild.service';
import { applyRollupChanges } from './rollups/rollup-changes';
import {
  createGroup,
  toFilterScope,
  toRollupKey,
  wholeSiteScope,
  type RollupGroup,
} from './rollups/rollup-groups';
import { PackedDay, TrafficNote } from './store/analytics.entity';
import { lockTraffic } from './store/traffic-lock';

const rowsPerTransaction = 5000;

/** A migration leaves this note in the data of an earlier release, and it stays until that data is regrouped. */
const dueNote = { name: 'regroup' } as const;

const columns = [
  ['visit', 'source', 'source'],
  ['visit', 'entry', 'page'],
  ['visit', 'last_page', 'page'],
  ['page_view', 'path', 'page'],
] as const;

interface Renaming {
  readonly filter: 'page' | 'source';
  readonly from: string;
  readonly to: string;
}

type RollupRow = FigureRow & Pick<RollupGroup, 'scope' | 'dimension' | 'value'> & { readonly period: string };

/** Moves what earlier releases counted under another spelling of a source or a path to its present one. */
export class RegroupService {
  constructor(
    private readonly db: Database,
    private readonly rebuilder: RebuildService,
  ) {}

  async isDue(): Promise<boolean> {
    return (await this.db.read((em) => em.count(TrafficNote, dueNote))) > 0;
  }

  async regroup(stopping?: AbortSignal): Promise<void> {
    await this.rename(stopping);
    // Merging counts a visitor twice if they came under two spellings in one day, which a rebuild corrects.
    const isMerged = await this.db.read((em) => em.count(TrafficNote, { ...dueNote, value: 'merged' }));
    if (isMerged) await Readable.from(this.rebuilder.rebuild(stopping)).toArray();
    if (!stopping?.aborted) await this.write((tx) => tx.nativeDelete(TrafficNote, dueNote));
  }

  /** The rollups say what is left to do, so they are changed last, and a run that was cut off is taken up again. */
  private async rename(stopping?: AbortSignal): Promise<void> {
    const renamings = await this.findRenamings();
    if (renamings.length === 0) return;
    for (const [table, column, dimension] of columns) {
      const [ids] = await this.db.query<{ first: number | null; last: number | null }>(
        `select (select min(id) from ${table}) as first, (select max(id) from ${table}) as last`,
      );
      for (let first = ids?.first ?? 1; first <= (ids?.last ?? 0); first += rowsPerTransaction) {
        if (stopping?.aborted) return;
        await this.write((tx) => renameRows(tx, table, column, dimension, first));
      }
    }
    await this.write((tx) => tx.nativeDelete(PackedDay, {}));
    await this.write((tx) => tx.nativeUpdate(TrafficNote, dueNote, { value: 'merged' }));
    for (const renaming of renamings) {
      if (stopping?.aborted) return;
      await this.write((tx) => mergeRollups(this.db, tx, renaming));
    }
  }

  private async findRenamings(): Promise<Renaming[]> {
    const rows = await this.db.query<{ dimension: Renaming['filter']; value: string }>(
      `select distinct dimension, coalesce(label, key) as value from rollup
        where scope = ? and (dimension = 'source' or dimension = 'page' and coalesce(label, key) like ? escape '!')`,
      [wholeSiteScope, '%!%%'],
      { isSlow: true },
    );
    return rows
      .map(({ dimension, value }) => ({
        filter: dimension,
        from: value,
        to: toCountedValue(dimension, value),
      }))
      .filter(({ from, to }) => from !== to);
  }

  private async write(work: (tx: Tx) => Promise<unknown>): Promise<void> {
    const start = performance.now();
    await this.db.write(async (tx) => {
      await lockTraffic(this.db, tx);
      await work(tx);
    });
    await letOthersWrite(start);
  }
}

async function renameRows(
  tx: Tx,
  table: string,
  column: string,
  dimension: Dimension,
  firstId: number,
): Promise<void> {
  const inBatch = `id between ${firstId} and ${firstId + rowsPerTransaction - 1}`;
  const rows = await tx.execute<{ value: string }[]>(
    `select distinct ${column} as value from ${table} where ${inBatch}`,
  );
  for (const { value } of rows) {
    const renamed = toCountedValue(dimension, value);
    if (renamed === value) continue;
    const mark =
      table === 'page_view' ? `, mark = case when mark = 0 then 0 else ${hashPath(renamed)} end` : '';
    await tx.execute(`update ${table} set ${column} = ?${mark} where ${inBatch} and ${column} = ?`, [
      renamed,
      value,
    ]);
  }
}

/** Adds the rows of the old spelling to those of the new one. For a month whose views are gone, nothing else can. */
async function mergeRollups(db: Database, tx: Tx, { filter, from, to }: Renaming): Promise<void> {
  const dimensions = filter === 'source' ? "'source'" : "'page', 'entry', 'missing'";
  const oldScope = toFilterScope(filter, from);
  // The two steps are apart, because PostgreSQL does not let one statement change a row twice.
  const steps = [
    { where: 'scope = ?', values: [oldScope], change: { scope: toFilterScope(filter, to) } },
    { where: `dimension in (${dimensions}) and key = ?`, values: [toRollupKey(from)], change: { value: to } },
  ];
  for (const { where, values, change } of steps) {
    const rows = await tx.execute<RollupRow[]>(
      `select rollup.*, coalesce(label, key) as value from rollup where ${where}`,
      values,
    );
    await tx.execute(`delete from rollup where ${where}`, values);
    const changes = rows.map((row) => {
      const { scope, dimension, value, period } = { ...row, ...change };
      return { period, group: createGroup(scope, dimension, value), figures: sumFigures([row]) };
    });
    await applyRollupChanges(db, tx, changes);
  }
}
