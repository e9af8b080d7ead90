import { gunzipSync, gzipSync } from 'node:zlib';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import type { Clock } from '../../../platform/clock';
import type { Baseline } from './baseline';
import { StoredBaseline } from './baseline.entity';

/** This many exports are remembered, and as many other folders. */
const baselinesKept = 100;

/** An id is its kind, a space, and a random number or a hash. */
const kindOf = (folderId: string): string => folderId.replace(/ .*/s, '');

/** Remembers what site folders held. Only commands use it, so it may compress on their main thread. */
export class BaselineStore {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async find(folderId: string): Promise<Baseline | undefined> {
    const row = await this.db.read((em) => em.findOne(StoredBaseline, { folderId }));
    if (!row) return undefined;
    const json = gunzipSync(Buffer.from(row.content, 'base64')).toString();
    const parts = JSON.parse(json) as [string, [unknown, unknown][]][];
    return Object.fromEntries(
      parts.map(([name, entries]) => [name, new Map(entries)]),
    ) as unknown as Baseline;
  }

  async save(folderId: string, baseline: Baseline, tx?: Tx): Promise<void> {
    if (!tx) return this.db.write((own) => this.save(folderId, baseline, own));
    const parts = Object.entries(baseline).map(([name, map]) => [name, [...(map as Map<unknown, unknown>)]]);
    const content = gzipSync(JSON.stringify(parts)).toString('base64');
    await this.db.lock(tx, 'site baselines');
    await tx.nativeDelete(StoredBaseline, { folderId });
    const surplus = await tx.find(
      StoredBaseline,
      { folderId: { $like: `${kindOf(folderId)} %` } },
      { fields: ['folderId'], orderBy: { date: 'desc' }, offset: baselinesKept - 1, limit: baselinesKept },
    );
    await tx.nativeDelete(StoredBaseline, { folderId: surplus.map((row) => row.folderId) });
    await tx.insert(StoredBaseline, { folderId, date: this.clock(), content });
  }
}
