import type { Database } from '../../../db/database';
import { insertRows } from '../../../db/insert-rows';
import type { Tx } from '../../../db/tx';
import type { TrafficEvent } from '../store/traffic-event';
import { lockTraffic } from '../store/traffic-lock';
import { EarlierViews } from './earlier-views';
import { EventBatch } from './event-batch';
import { RecentVisits } from './recent-visits';
import { saveBatch } from './save-batch';
import { loadOrCreateSalts } from './visitor-salts';

async function countLeftOutViews(tx: Tx, events: readonly TrafficEvent[]): Promise<void> {
  const rows = new Map<string, { day: string; reason: string; views: number }>();
  for (const { day, reason } of events.filter((event) => event.kind === 'left-out')) {
    const key = `${day} ${reason}`;
    const row = rows.get(key) ?? { day, reason, views: 0 };
    row.views += 1;
    rows.set(key, row);
  }
  await insertRows(
    tx,
    'left_out_stat',
    [...rows.values()],
    'on conflict (day, reason) do update set views = left_out_stat.views + excluded.views',
  );
}

/**
 * Writes the views, visits and rollups of a batch of events, in the caller's transaction.
 * @returns the recent visits of everyone in the batch, with the events applied
 */
export async function recordEvents(
  db: Database,
  tx: Tx,
  events: readonly TrafficEvent[],
): Promise<RecentVisits> {
  await db.dialect.preferIndexes(tx);
  await lockTraffic(db, tx);

  const visitorEvents = events.filter((event) => event.kind !== 'left-out');
  const views = events.filter((event) => event.kind === 'view');
  const salts = await loadOrCreateSalts(tx, views);
  const recentVisits = await RecentVisits.load(tx, visitorEvents, salts);
  const earlierViews = await EarlierViews.load(tx, views, recentVisits);

  const batch = new EventBatch(recentVisits, earlierViews);
  for (const event of visitorEvents) {
    if (event.kind === 'view') batch.addView(event);
    else if (event.kind === 'leave') batch.addLeave(event);
    else batch.addEnquiry(event);
  }
  await saveBatch(db, tx, batch);
  await countLeftOutViews(tx, events);
  return recentVisits;
}
