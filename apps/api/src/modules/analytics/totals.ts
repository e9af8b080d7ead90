import type { LeftOutReason } from '@postern/contracts/page-view';
import type { Tx } from '../../db/dialect';
import { sha256 } from '../../secrets';
import { LeftOutStat, VisitStat } from './analytics.entity';

interface DayChange {
  visitors: number;
  views: number;
  visits: number;
  seconds: number;
  readonly pages: Map<string, number>;
  readonly leftOut: Map<LeftOutReason, number>;
}

export function increment<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

async function addToDay(tx: Tx, date: string, change: DayChange): Promise<void> {
  const stat =
    (await tx.findOne(VisitStat, { date })) ??
    tx.create(VisitStat, {
      date,
      uniqueVisitors: 0,
      totalPageViews: 0,
      avgTimeOnSite: 0,
      visits: 0,
      totalSeconds: 0,
    });
  stat.uniqueVisitors += change.visitors;
  stat.totalPageViews += change.views;
  stat.visits += change.visits;
  stat.totalSeconds += change.seconds;
  stat.avgTimeOnSite = stat.visits > 0 ? Math.round(stat.totalSeconds / stat.visits) : 0;
}

async function addToPages(tx: Tx, day: string, pages: DayChange['pages']): Promise<void> {
  const rows = [...pages].map(([path, views]) => [day, sha256(path).slice(0, 32), path, views]);
  await tx.execute(
    `insert into page_stat (day, path_key, path, views) values ${rows.map(() => '(?, ?, ?, ?)').join(', ')}
     on conflict (day, path_key) do update set views = page_stat.views + excluded.views`,
    rows.flat(),
    'run',
  );
}

/** What one batch adds to the daily totals. */
export class Totals {
  private readonly days = new Map<string, DayChange>();

  on(day: string): DayChange {
    const change = this.days.get(day) ?? {
      visitors: 0,
      views: 0,
      visits: 0,
      seconds: 0,
      pages: new Map(),
      leftOut: new Map(),
    };
    this.days.set(day, change);
    return change;
  }

  async save(tx: Tx): Promise<void> {
    for (const [day, change] of this.days) {
      if (change.views > 0 || change.seconds > 0) await addToDay(tx, day, change);
      if (change.pages.size > 0) await addToPages(tx, day, change.pages);
      for (const [reason, views] of change.leftOut) {
        const stat =
          (await tx.findOne(LeftOutStat, { day, reason })) ??
          tx.create(LeftOutStat, { day, reason, views: 0 });
        stat.views += views;
      }
    }
  }
}
