import { lifetimeMs } from '@postern/contracts/limits';
import type { Origin } from '@postern/contracts/origin';
import type { LeftOutReason } from '@postern/contracts/page-view';
import { later } from '../../clock';
import type { Tx } from '../../db/dialect';
import { randomSecret } from '../../secrets';
import { PageView, Visit, VisitorSalt, type VisitRow } from './analytics.entity';
import { increment, Totals } from './totals';
import { visitGapMs, Visitors, type Sighting } from './visitors';

interface View extends Sighting {
  readonly kind: 'view';
  readonly origin: Origin;
  readonly record: {
    readonly path: string;
    readonly ipAddress: string;
    readonly userAgent: string | null;
    readonly referrer: string | null;
    readonly deviceType: string | null;
  };
}

interface Leave extends Sighting {
  readonly kind: 'leave';
  readonly path: string;
  readonly visibleSeconds: number;
}

export type TrafficEvent =
  View | Leave | { readonly kind: 'left-out'; readonly day: string; readonly reason: LeftOutReason };

async function makeSalts(tx: Tx, views: readonly View[]): Promise<void> {
  for (const [day, at] of new Map(views.map(({ day, at }) => [day, at]))) {
    if (await tx.findOne(VisitorSalt, { day })) continue;
    await tx.insert(VisitorSalt, {
      day,
      value: randomSecret(),
      expiresAt: later(at, lifetimeMs.visitorSalt),
    });
  }
}

/** Time on site only grows, and goes to the day on which the visit began. */
function signOfLife(visit: VisitRow, at: Date, totals: Totals): void {
  const seconds = Math.round((at.getTime() - visit.startedAt.getTime()) / 1000);
  if (seconds <= visit.seconds) return;
  totals.on(visit.day).seconds += seconds - visit.seconds;
  visit.seconds = seconds;
}

function addView(tx: Tx, view: View, visitors: Visitors, totals: Totals): void {
  const { at, day, record } = view;
  const visitor = visitors.hashOf(view);
  if (!visitor) throw new Error('A view was counted on a day that has no salt');
  const today = totals.on(day);
  if (visitors.latestVisit(view)?.visitor !== visitor) today.visitors += 1;
  today.views += 1;
  increment(today.pages, record.path);

  const position = { visitor, lastViewAt: at, lastPage: record.path };
  let visit = visitors.currentVisit(view);
  if (visit) {
    Object.assign(visit, position, { views: visit.views + 1 });
    signOfLife(visit, at, totals);
  } else {
    visit = tx.create(Visit, {
      ...view.origin,
      ...position,
      day,
      startedAt: at,
      views: 1,
      seconds: 0,
      enquired: false,
    });
    today.visits += 1;
  }
  visitors.remember(visit);
  tx.create(PageView, { ...record, visit, visitor, day, timestamp: at });
}

function addLeave(leave: Leave, visitors: Visitors, totals: Totals): void {
  const visit = visitors.latestVisit(leave);
  if (visit?.lastPage !== leave.path) return;
  signOfLife(visit, later(visit.lastViewAt, Math.min(leave.visibleSeconds * 1000, visitGapMs)), totals);
}

/** Writes a batch's views, visits and totals. The caller holds the traffic lock. */
export async function takeIn(tx: Tx, events: readonly TrafficEvent[]): Promise<void> {
  await makeSalts(
    tx,
    events.filter((event) => event.kind === 'view'),
  );
  const visitors = await Visitors.load(
    tx,
    events.filter((event) => event.kind !== 'left-out'),
  );
  const totals = new Totals();
  for (const event of events) {
    if (event.kind === 'view') addView(tx, event, visitors, totals);
    else if (event.kind === 'leave') addLeave(event, visitors, totals);
    else increment(totals.on(event.day).leftOut, event.reason);
  }
  await totals.save(tx);
}
