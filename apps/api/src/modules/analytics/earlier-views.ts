import type { Tx } from '../../db/tx';
import { sha256 } from '../../platform/secrets';
import type { Page } from './rollup-groups';

export interface EarlierView extends Page {
  readonly visitor: string;
}

/** Never 0, which a repeat has. */
export function markOf(path: string): number {
  return Number.parseInt(sha256(path).slice(0, 7), 16) + 1;
}

/** Which pages a visit has already seen. Only the pages in question are read, however long the visit is. */
export class EarlierViews {
  private readonly views = new Map<string, EarlierView[]>();

  static async load(
    tx: Tx,
    wanted: readonly (readonly [visitId: number, path: string])[],
  ): Promise<EarlierViews> {
    const earlier = new EarlierViews();
    const pairs = new Set(wanted.map(([visitId, path]) => `(${visitId}, ${markOf(path)})`));
    if (pairs.size === 0) return earlier;
    const rows = await tx.execute<
      { visit_id: number; visitor: string; path: string; is_missing: boolean | number }[]
    >(
      `select visit_id, visitor, path, is_missing from (values ${[...pairs].join(', ')}) as wanted
        cross join page_view where visit_id = wanted.column1 and mark = wanted.column2`,
    );
    for (const { visit_id, visitor, path, is_missing } of rows)
      earlier.add(visit_id, { visitor, path, isMissing: !!is_missing });
    return earlier;
  }

  of(visitId: number, path: string): readonly EarlierView[] {
    return this.views.get(`${visitId} ${path}`) ?? [];
  }

  add(visitId: number, view: EarlierView): void {
    this.views.set(`${visitId} ${view.path}`, [...this.of(visitId, view.path), view]);
  }
}
