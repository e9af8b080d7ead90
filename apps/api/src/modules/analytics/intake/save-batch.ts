import { executeBound } from '../../../db/bound-sql';
import type { Database } from '../../../db/database';
import { insertAndAssignIds, insertRows, type NamedRow } from '../../../db/insert-rows';
import type { Tx } from '../../../db/tx';
import { hashPath } from './earlier-views';
import type { EventBatch, NewView } from './event-batch';
import { toVisitRow, type OpenVisit, type VisitView } from './open-visit';

function requireId({ id }: OpenVisit | VisitView): number {
  if (id === undefined) throw new Error('A row was referred to before it was inserted');
  return id;
}

function toViewRow({ event, visit, visitor, isRepeat }: NewView): NamedRow {
  return {
    visit_id: requireId(visit),
    mark: isRepeat ? 0 : hashPath(event.path),
    seconds: 0,
    is_missing: event.isMissing,
    timestamp: event.at,
    day: event.day,
    visitor,
    path: event.path,
    ip_address: event.ipAddress,
    user_agent: event.userAgent,
    referrer: event.referrer,
    device_type: event.attributes.device || null,
  };
}

/** Every row exists already. An upsert is used because it updates them all in one statement, on both databases. */
function updateVisits(tx: Tx, visits: readonly OpenVisit[]): Promise<void> {
  const rows = visits.map((visit) => ({ id: requireId(visit), ...toVisitRow(visit) }));
  return insertRows(
    tx,
    'visit',
    rows,
    `on conflict (id) do update set
      visitor = excluded.visitor, views = excluded.views, seconds = excluded.seconds, enquired = excluded.enquired,
      last_view_id = excluded.last_view_id, last_view_at = excluded.last_view_at, last_day = excluded.last_day,
      last_page = excluded.last_page, last_is_missing = excluded.last_is_missing`,
  );
}

async function addSecondsToViews(tx: Tx, secondsByView: ReadonlyMap<VisitView, number>): Promise<void> {
  const additions = [...secondsByView];
  if (additions.length === 0) return;
  // Without the casts, PostgreSQL would take the bound values for text.
  const rowPlaceholders = additions.map(() => '(cast(? as integer), cast(? as integer))');
  // The last condition looks redundant, but without it SQLite scans all of `page_view` when there are hundreds of rows.
  await executeBound(
    tx,
    `with added (view_id, seconds) as (values ${rowPlaceholders.join(', ')})
      update page_view set seconds = page_view.seconds + added.seconds from added
      where page_view.id = added.view_id and page_view.id in (select view_id from added)`,
    additions.flatMap(([view, seconds]) => [requireId(view), seconds]),
  );
}

/**
 * A view refers to its visit, and a visit refers to its last view. So the new visits are inserted first, then the
 * views, and then all the visits are updated.
 */
export async function saveBatch(db: Database, tx: Tx, batch: EventBatch): Promise<void> {
  const visits = [...batch.changedVisits];
  const newVisits = visits.filter(({ id }) => id === undefined);
  await insertAndAssignIds(db, tx, 'visit', newVisits, toVisitRow);
  await insertAndAssignIds(db, tx, 'page_view', batch.newViews, toViewRow);
  await updateVisits(tx, visits);
  await addSecondsToViews(tx, batch.addedSecondsByView);
  await batch.rollupChanges.save(db, tx);
}
