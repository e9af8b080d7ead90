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
    const [pages, missing] = [groups.get('page'), groups.get('missing')];
    const attributes = visitDimensions.map((name) => groups.get(name));
    const total = createGroup();

    for (const [number, visit] of visits.entries()) {
      if (!conditions.every(({ at, text }) => visit[at] === text)) continue;
      const [visitor = -1, kind] = visit;
      const count = (group: Group, views: number, seconds: number): void => {
        group.views += views;
        if (views > 0 && group.lastVisitor !== visitor) {
          group.visitors += 1;
          group.lastVisitor = visitor;
        }
        if (kind === visitKinds.begunEarlier) return;
        group.seconds += seconds;
        if (group.lastVisit === number) return;
        group.lastVisit = number;
        group.visits += 1;
        if (kind === visitKinds.bounce) group.bounces += 1;
      };
      const matching = { rows: 0, views: 0, seconds: 0 };
      for (let at = firstView; at < visit.length; at += viewLength) {
        const page = visit[at] ?? 0;
        if (wantedPage !== undefined && page !== wantedPage) continue;
        const flags = visit[at + 1] ?? 0;
        const seconds = visit[at + 2] ?? 0;
        const views = flags & viewFlags.isOfTheDay;
        matching.rows += 1;
        matching.views += views;
        matching.seconds += seconds;
        if (pages) count((pages[page] ??= createGroup()), views, seconds);
        if (missing && flags & viewFlags.isMissing) count((missing[page] ??= createGroup()), views, seconds);
      }
      if (matching.rows === 0) continue;
      count(total, matching.views, matching.seconds);
      attributes.forEach((ofAttribute, at) => {
        if (ofAttribute)
          count(
            (ofAttribute[visit[firstAttribute + at] ?? 0] ??= createGroup()),
            matching.views,
            matching.seconds,
          );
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
