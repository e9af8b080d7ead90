import type { Tx } from '../../../db/tx';
import { sha256 } from '../../../platform/secrets';
import type { Page, ViewEvent } from '../store/traffic-event';
import type { OpenVisit } from './open-visit';
import type { RecentVisits } from './recent-visits';

interface EarlierView extends Page {
  /** The visitor's hash changes at midnight, so it also identifies the view's day. */
  readonly visitor: string;
}

interface EarlierViewRow {
  readonly visit_id: number;
  readonly visitor: string;
  readonly path: string;
  readonly is_missing: boolean | number;
}

/** Gives the value for `page_view.mark`. It is never 0, because 0 marks a repeated view. */
export function hashPath(path: string): number {
  return Number.parseInt(sha256(path).slice(0, 7), 16) + 1;
}

/**
 * Knows whether a visit has seen a page before, so that a page counts each visit and each visitor once.
 * Only the views of the pages in the batch are loaded, however long a visit is.
 */
export class EarlierViews {
  private readonly viewsByVisit = new Map<OpenVisit, EarlierView[]>();

  static async load(tx: Tx, views: readonly ViewEvent[], recentVisits: RecentVisits): Promise<EarlierViews> {
    const visitsById = new Map<number, OpenVisit>();
    const lookups = new Map<string, { visitId: number; mark: number }>();
    for (const view of views) {
      for (const visit of [...recentVisits.listTodaysVisits(view), recentVisits.findLatestVisit(view)]) {
        if (visit?.id === undefined) continue;
        const mark = hashPath(view.path);
        visitsById.set(visit.id, visit);
        lookups.set(`${visit.id} ${mark}`, { visitId: visit.id, mark });
      }
    }

    const earlierViews = new EarlierViews();
    if (lookups.size === 0) return earlierViews;
    // The ORM's `execute` is used, as it writes the values into the SQL. A visitor can have dozens of
    // visits in a day, so a batch can need more values than `executeBound` can bind.
    const pairs = [...lookups.values()];
    const rows = await tx.execute<EarlierViewRow[]>(
      `with wanted (visit_id, mark) as (values ${pairs.map(() => '(?, ?)').join(', ')})
        select page_view.visit_id, visitor, path, is_missing from wanted cross join page_view
        where page_view.visit_id = wanted.visit_id and page_view.mark = wanted.mark`,
      pairs.flatMap(({ visitId, mark }) => [visitId, mark]),
    );
    for (const { visit_id, visitor, path, is_missing } of rows) {
      const visit = visitsById.get(visit_id);
      if (visit) earlierViews.add(visit, { visitor, path, isMissing: Boolean(is_missing) });
    }
    return earlierViews;
  }

  list(visit: OpenVisit, path: string): EarlierView[] {
    return (this.viewsByVisit.get(visit) ?? []).filter((view) => view.path === path);
  }

  add(visit: OpenVisit, view: EarlierView): void {
    const views = this.viewsByVisit.get(visit) ?? [];
    views.push(view);
    this.viewsByVisit.set(visit, views);
  }
}
