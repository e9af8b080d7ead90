import type { BreakdownRow, Dimension, Figures, Filters } from '@postern/contracts/dashboard';
import {
  firstAttribute,
  firstView,
  viewFlags,
  viewLength,
  visitDimensions,
  visitKinds,
  type DayOfVisits,
} from '../rollups/day-of-visits';
import { sumFigures } from '../rollups/figures';

/** A group counts a visitor or a visit once, because their views come one after another. */
interface Group extends Figures {
  lastVisitor: number;
  lastVisit: number;
}

/** Holds one day's groups of a dimension, by the index of their text. */
type Groups = (Group | undefined)[];

/** The groups may take about this many bytes. Only a flood of distinct paths or campaigns gets near it. */
const maxBytes = 20_000_000;
const bytesPerGroup = 200;

const createGroup = (): Group => ({
  visitors: 0,
  visits: 0,
  views: 0,
  bounces: 0,
  seconds: 0,
  lastVisitor: -1,
  lastVisit: -1,
});

/** A visit's number is its place in the day. */
interface Visit {
  readonly number: number;
  readonly visitor: number;
  readonly kind: number | undefined;
}

/** Adds views to a group. A visit that began on an earlier day adds no visit and no time, as that day has them. */
function countViews(group: Group, visit: Visit, views: number, seconds: number): void {
  group.views += views;
  if (views > 0 && group.lastVisitor !== visit.visitor) {
    group.visitors += 1;
    group.lastVisitor = visit.visitor;
  }
  if (visit.kind === visitKinds.begunEarlier) return;
  group.seconds += seconds;
  if (group.lastVisit === visit.number) return;
  group.lastVisit = visit.number;
  group.visits += 1;
  if (visit.kind === visitKinds.bounce) group.bounces += 1;
}

/** Counts a visit's views of the wanted page, or of all pages, and returns their sums unless it has none. */
function countPages(
  groups: ReadonlyMap<Dimension, Groups>,
  visit: Visit,
  packed: readonly number[],
  wantedPage: number | undefined,
): Pick<Figures, 'views' | 'seconds'> | undefined {
  const pages = groups.get('page');
  const missing = groups.get('missing');
  let sums: { views: number; seconds: number } | undefined;
  for (let at = firstView; at < packed.length; at += viewLength) {
    const page = packed[at] ?? 0;
    if (wantedPage !== undefined && page !== wantedPage) continue;
    const flags = packed[at + 1] ?? 0;
    const seconds = packed[at + 2] ?? 0;
    const views = flags & viewFlags.isOfTheDay;
    sums ??= { views: 0, seconds: 0 };
    sums.views += views;
    sums.seconds += seconds;
    if (pages) countViews((pages[page] ??= createGroup()), visit, views, seconds);
    if (missing && flags & viewFlags.isMissing)
      countViews((missing[page] ??= createGroup()), visit, views, seconds);
  }
  return sums;
}

/** Counts every panel of the dashboard in one pass over the days. It gives what `selectRawGroups` would. */
export class Tally {
  /** A visitor's hash changes each day, so the figures of a range are the sums of these. */
  readonly totalsByDay = new Map<string, Figures>();
  private readonly breakdowns: Map<Dimension, Map<string, Figures>>;
  private bytes = 0;

  constructor(
    private readonly filters: Filters,
    wanted: readonly Dimension[],
  ) {
    this.breakdowns = new Map(wanted.map((name) => [name, new Map<string, Figures>()]));
  }

  get isFull(): boolean {
    return this.bytes > maxBytes;
  }

  list(dimension: Dimension): BreakdownRow[] {
    return [...(this.breakdowns.get(dimension) ?? [])].map(([value, figures]) => ({ value, ...figures }));
  }

  add(day: string, { texts, visits }: DayOfVisits): void {
    const indexOf = (value: string | undefined): number | undefined =>
      value === undefined ? undefined : texts.indexOf(value);
    const wantedPage = indexOf(this.filters.page);
    const conditions = visitDimensions.flatMap((name, at) => {
      const text = indexOf(this.filters[name]);
      return text === undefined ? [] : [{ at: firstAttribute + at, text }];
    });
    const groups = new Map(
      [...this.breakdowns.keys()].map((name) => [name, new Array(texts.length) as Groups]),
    );
    const attributes = visitDimensions.map((name) => groups.get(name));
    const total = createGroup();

    for (const [number, packed] of visits.entries()) {
      if (!conditions.every(({ at, text }) => packed[at] === text)) continue;
      const visit = { number, visitor: packed[0] ?? -1, kind: packed[1] };
      const sums = countPages(groups, visit, packed, wantedPage);
      if (!sums) continue;
      countViews(total, visit, sums.views, sums.seconds);
      attributes.forEach((ofAttribute, at) => {
        if (!ofAttribute) return;
        const group = (ofAttribute[packed[firstAttribute + at] ?? 0] ??= createGroup());
        countViews(group, visit, sums.views, sums.seconds);
      });
    }
    this.totalsByDay.set(day, sumFigures([total]));
    for (const [name, ofDay] of groups) this.merge(name, ofDay, texts);
  }

  private merge(dimension: Dimension, groups: Groups, texts: readonly string[]): void {
    const sums = this.breakdowns.get(dimension);
    groups.forEach((group, index) => {
      const value = texts[index] ?? '';
      const sum = sums?.get(value);
      if (!sum) this.bytes += bytesPerGroup + value.length;
      sums?.set(value, sumFigures([sum ?? {}, group ?? {}]));
    });
  }
}
