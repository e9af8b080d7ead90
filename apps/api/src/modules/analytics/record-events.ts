import { lifetimeMs } from '@postern/contracts/limits';
import type { LeftOutReason } from '@postern/contracts/page-view';
import { later } from '../../platform/clock';
import { insertRows, type NamedRow } from '../../db/insert-rows';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { randomSecret } from '../../platform/secrets';
import { VisitorSalt } from './analytics.entity';
import { cellsOf, type Page, type Traits } from './rollup-groups';
import { EarlierViews, markOf } from './earlier-views';
import { Tally } from './rollup-changes';
import { saltsOf, visitGapMs, Visitors, type OpenVisit, type Sighting } from './recent-visits';

interface View extends Sighting, Page {
  readonly kind: 'view';
  /** Of the visit, if this view begins one. */
  readonly traits: OpenVisit['traits'];
  readonly ipAddress: string;
  readonly userAgent: string | null;
  readonly referrer: string | null;
}

interface Leave extends Sighting {
  readonly kind: 'leave';
  readonly path: string;
  readonly visibleSeconds: number;
}

interface Enquiry extends Sighting {
  readonly kind: 'enquiry';
}

export type TrafficEvent =
  | View
  | Leave
  | Enquiry
  | { readonly kind: 'left-out'; readonly day: string; readonly reason: LeftOutReason };

const changing = [
  'visitor',
  'last_day',
  'last_view_at',
  'views',
  'seconds',
  'enquired',
  'last_view_id',
  'last_page',
  'last_is_missing',
];

function namesOf(traits: Traits, pages: readonly Page[]): string[] {
  return (pages.length > 0 ? pages : [undefined]).flatMap((page) =>
    cellsOf(traits, page).map(({ name }) => name),
  );
}

/** One batch of events, turned into rows and into additions to the rollups. */
class Batch {
  readonly tally = new Tally();
  readonly visits = new Set<OpenVisit>();
  readonly views: NamedRow[] = [];
  /** What each view's time has grown by. */
  readonly seconds = new Map<number, number>();

  constructor(
    private readonly visitors: Visitors,
    private readonly earlier: EarlierViews,
    private readonly lastIds: { visit: number; view: number },
  ) {}

  addView(view: View): void {
    const { at, day, path, isMissing } = view;
    const visitor = this.visitors.hashOf(view);
    if (!visitor) throw new Error('A view was counted on a day that has no salt');
    const current = this.visitors.currentVisit(view);
    if (current) this.goOn(current, at);

    const today = this.visitors.visitsToday(view);
    const seenToday =
      today.length > 0
        ? new Set(
            today.flatMap(({ id, traits }) =>
              namesOf(
                traits,
                this.earlier.of(id, path).filter((seen) => seen.visitor === visitor),
              ),
            ),
          )
        : undefined;
    const before = current ? this.earlier.of(current.id, path) : [];
    const seenInVisit = current && new Set(namesOf(current.traits, before));
    const last = { id: ++this.lastIds.view, at, day, path, isMissing };
    const visit = current ?? {
      id: ++this.lastIds.visit,
      day,
      startedAt: at,
      traits: view.traits,
      visitor,
      views: 0,
      seconds: 0,
      enquired: false,
      last,
    };
    for (const cell of cellsOf(visit.traits, view)) {
      const figures = this.tally.on(day, cell);
      figures.views += 1;
      if (!seenToday?.has(cell.name)) figures.visitors += 1;
      if (!seenInVisit?.has(cell.name))
        (visit.day === day ? figures : this.tally.on(visit.day, cell)).visits += 1;
      if (!current) figures.bounces += 1;
    }

    Object.assign(visit, { visitor, last, views: visit.views + 1 });
    this.visitors.remember(visit);
    this.visits.add(visit);
    const isRepeat = before.some((seen) => seen.visitor === visitor && seen.isMissing === isMissing);
    if (!isRepeat) this.earlier.add(visit.id, { visitor, path, isMissing });
    const { ipAddress, userAgent, referrer, traits } = view;
    this.views.push({
      id: last.id,
      visit_id: visit.id,
      mark: isRepeat ? 0 : markOf(path),
      seconds: 0,
      is_missing: isMissing,
      timestamp: at,
      day,
      visitor,
      path,
      ip_address: ipAddress,
      user_agent: userAgent,
      referrer,
      device_type: traits.device || null,
    });
  }

  addLeave(leave: Leave): void {
    const visit = this.visitors.latestVisit(leave);
    if (visit?.last.path === leave.path)
      this.signOfLife(visit, later(visit.last.at, Math.min(leave.visibleSeconds * 1000, visitGapMs)));
  }

  addEnquiry(enquiry: Enquiry): void {
    const visit = this.visitors.currentVisit(enquiry);
    if (!visit) return;
    this.endBounce(visit);
    visit.enquired = true;
    this.visits.add(visit);
  }

  private goOn(visit: OpenVisit, at: Date): void {
    this.endBounce(visit);
    this.signOfLife(visit, at);
  }

  private endBounce({ views, enquired, day, traits, last }: OpenVisit): void {
    if (views === 1 && !enquired) this.tally.add(day, cellsOf(traits, last), 'bounces', -1);
  }

  /** Time only grows. It goes to the page that was open, and to the day on which the visit began. */
  private signOfLife(visit: OpenVisit, at: Date): void {
    const more = Math.round((at.getTime() - visit.startedAt.getTime()) / 1000) - visit.seconds;
    if (more <= 0) return;
    visit.seconds += more;
    this.tally.add(visit.day, cellsOf(visit.traits, visit.last), 'seconds', more);
    this.seconds.set(visit.last.id, (this.seconds.get(visit.last.id) ?? 0) + more);
    this.visits.add(visit);
  }
}

async function save(tx: Tx, { visits, views, seconds, tally }: Batch): Promise<void> {
  const rows = [...visits].map((visit) => ({
    id: visit.id,
    day: visit.day,
    started_at: visit.startedAt,
    ...visit.traits,
    visitor: visit.visitor,
    last_day: visit.last.day,
    last_view_at: visit.last.at,
    views: visit.views,
    seconds: visit.seconds,
    enquired: visit.enquired,
    last_view_id: visit.last.id,
    last_page: visit.last.path,
    last_is_missing: visit.last.isMissing,
  }));
  await insertRows(
    tx,
    'visit',
    rows,
    `on conflict (id) do update set ${changing.map((name) => `${name} = excluded.${name}`).join(', ')}`,
  );
  await insertRows(tx, 'page_view', views);
  if (seconds.size > 0) {
    const pairs = [...seconds].map(([id, more]) => `(${id}, ${more})`).join(', ');
    await tx.execute(
      `update page_view set seconds = seconds + more.column2 from (values ${pairs}) as more where id = more.column1`,
      [],
      'run',
    );
  }
  await tally.save(tx);
}

async function countLeftOut(tx: Tx, events: readonly TrafficEvent[]): Promise<void> {
  const counts = new Map<string, { day: string; reason: string; views: number }>();
  for (const event of events) {
    if (event.kind !== 'left-out') continue;
    const name = `${event.day} ${event.reason}`;
    counts.set(name, { day: event.day, reason: event.reason, views: (counts.get(name)?.views ?? 0) + 1 });
  }
  await insertRows(
    tx,
    'left_out_stat',
    [...counts.values()],
    'on conflict (day, reason) do update set views = left_out_stat.views + excluded.views',
  );
}

/** Writes a batch's views, visits and rollups. @returns the people in it, as they now stand */
export async function takeIn(db: Database, tx: Tx, events: readonly TrafficEvent[]): Promise<Visitors> {
  await db.dialect.preferIndexes(tx);
  await db.lock(tx, 'traffic');
  const views = events.filter((event) => event.kind === 'view');
  const salts = await saltsOf(tx);
  for (const { day, at } of views) {
    if (salts.has(day)) continue;
    const value = randomSecret();
    await tx.insert(VisitorSalt, { day, value, expiresAt: later(at, lifetimeMs.visitorSalt) });
    salts.set(day, value);
  }
  const visitors = await Visitors.load(
    tx,
    events.filter((event) => event.kind !== 'left-out'),
    salts,
  );
  const wanted = views.flatMap((view) =>
    [...visitors.visitsToday(view), visitors.latestVisit(view)].flatMap((visit) =>
      visit ? [[visit.id, view.path] as const] : [],
    ),
  );
  const lastIds = await tx.execute<{ visit: number; view: number }>(
    'select coalesce((select max(id) from visit), 0) as visit, coalesce((select max(id) from page_view), 0) as view',
    [],
    'get',
  );
  const batch = new Batch(visitors, await EarlierViews.load(tx, wanted), { ...lastIds });
  for (const event of events) {
    if (event.kind === 'view') batch.addView(event);
    else if (event.kind === 'leave') batch.addLeave(event);
    else if (event.kind === 'enquiry') batch.addEnquiry(event);
  }
  await save(tx, batch);
  await countLeftOut(tx, events);
  return visitors;
}
