import { addDays } from '@postern/contracts/days';
import { executeBound } from '../../../db/bound-sql';
import { placeholders } from '../../../db/sql';
import type { Tx } from '../../../db/tx';
import { keyedHash } from '../../../platform/secrets';
import type { VisitorEvent } from '../store/traffic-event';
import { fromVisitRow, visitTimeoutMs, type OpenVisit, type VisitRow } from './open-visit';

/**
 * A visitor's hash changes each day, so a visit that passes midnight is found by the previous day's hash.
 * A day without views has no salt, and so no hash.
 */
interface VisitorHashes {
  readonly today: string | undefined;
  readonly yesterday: string | undefined;
}

function hashVisitor({ identity, day }: VisitorEvent, salts: ReadonlyMap<string, string>): VisitorHashes {
  const todaysSalt = salts.get(day);
  const yesterdaysSalt = salts.get(addDays(day, -1));
  return {
    today: todaysSalt && keyedHash(todaysSalt, identity),
    yesterday: yesterdaysSalt && keyedHash(yesterdaysSalt, identity),
  };
}

/** Holds today's and yesterday's visits of everyone in a batch of events. They are loaded with one query. */
export class RecentVisits {
  private readonly visitsByHash = new Map<string, OpenVisit[]>();

  private constructor(private readonly hashesByEvent: ReadonlyMap<VisitorEvent, VisitorHashes>) {}

  static async load(
    tx: Tx,
    events: readonly VisitorEvent[],
    salts: ReadonlyMap<string, string>,
  ): Promise<RecentVisits> {
    const hashesByEvent = new Map(events.map((event) => [event, hashVisitor(event, salts)]));
    const recentVisits = new RecentVisits(hashesByEvent);
    const hashes = [...hashesByEvent.values()]
      .flatMap(({ today, yesterday }) => [today, yesterday])
      .filter((hash) => hash !== undefined);
    if (hashes.length === 0) return recentVisits;

    const sql = `select * from visit where visitor in (${placeholders(hashes)})`;
    const rows = await executeBound<VisitRow>(tx, sql, hashes);
    // With `order by id` in the query, the planner could walk the primary key instead of using the index on `visitor`.
    rows.sort((a, b) => a.id - b.id);
    for (const row of rows) recentVisits.add(fromVisitRow(row));
    return recentVisits;
  }

  /** Gives the visitor's hash for the day of the event. */
  findVisitorHash(event: VisitorEvent): string | undefined {
    return this.hashesByEvent.get(event)?.today;
  }

  /** Lists the visitor's visits that have a view on the day of the event, oldest first. */
  listTodaysVisits(event: VisitorEvent): readonly OpenVisit[] {
    return this.listByHash(this.findVisitorHash(event));
  }

  findLatestVisit(event: VisitorEvent): OpenVisit | undefined {
    const yesterdaysHash = this.hashesByEvent.get(event)?.yesterday;
    return this.listTodaysVisits(event).at(-1) ?? this.listByHash(yesterdaysHash).at(-1);
  }

  /** Finds the latest visit, unless it had timed out by the time of the event. */
  findCurrentVisit(event: VisitorEvent): OpenVisit | undefined {
    const visit = this.findLatestVisit(event);
    if (!visit) return undefined;
    const idleMs = event.at.getTime() - visit.lastView.at.getTime();
    return idleMs < visitTimeoutMs ? visit : undefined;
  }

  /** Lists the visit under its current hash, unless it is there already. */
  add(visit: OpenVisit): void {
    const visits = this.listByHash(visit.visitor);
    if (!visits.includes(visit)) this.visitsByHash.set(visit.visitor, [...visits, visit]);
  }

  private listByHash(hash: string | undefined): readonly OpenVisit[] {
    if (hash === undefined) return [];
    return this.visitsByHash.get(hash) ?? [];
  }
}
