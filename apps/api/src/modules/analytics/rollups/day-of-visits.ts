// A day's views, in the form in which the dashboard filters and counts them in memory.
import type { Database } from '../../../db/database';
import type { VisitAttributes } from '../store/traffic-event';

export const visitDimensions = ['entry', 'source', 'campaign', 'country', 'device', 'browser'] as const;

/** A visit's time and bounce count on the day on which it began. */
export const visitKinds = { begunEarlier: 0, ordinary: 1, bounce: 2 } as const;

/** A visit that passes midnight has views of another day, which count only for the visit's time. */
export const viewFlags = { isOfTheDay: 1, isMissing: 2 } as const;

export const firstAttribute = 2;
export const firstView = firstAttribute + visitDimensions.length;
export const viewLength = 3;

export interface DayOfVisits {
  /** A visit gives each text as its index in this list. */
  readonly texts: readonly string[];
  /**
   * Each is `[visitor, kind, ...attributes]`, followed by `page, flags, seconds` for each view. A visitor is a number
   * that means nothing on another day, and one visitor's visits are next to each other.
   */
  readonly visits: readonly (readonly number[])[];
}

interface ViewRow extends VisitAttributes {
  readonly id: number;
  readonly kind: number;
  readonly visitor: string | null;
  readonly path: string;
  readonly is_missing: boolean | number;
  readonly seconds: number;
}

/** A larger day is left to the database, so that a flood cannot fill the server's memory. */
const maxDay = { views: 50_000, characters: 8_000_000 };

const fromViewsOfDay = `from visit cross join page_view
  where page_view.visit_id = visit.id and visit.last_day >= ? and visit.day <= ? and (page_view.day = ? or visit.day = ?)`;

function createNumbering(): { numberOf: (text: string) => number; list: () => string[] } {
  const numbers = new Map<string, number>();
  return {
    numberOf: (text) => numbers.get(text) ?? numbers.set(text, numbers.size).size - 1,
    list: () => [...numbers.keys()],
  };
}

function pack(rows: readonly ViewRow[]): DayOfVisits {
  const texts = createNumbering();
  const visitors = createNumbering();
  const visits = new Map<number, number[]>();
  for (const row of rows) {
    const visit = visits.get(row.id) ?? [
      -1,
      row.kind,
      ...visitDimensions.map((name) => texts.numberOf(row[name])),
    ];
    visits.set(row.id, visit);
    if (row.visitor !== null) visit[0] = visitors.numberOf(row.visitor);
    const flags =
      (row.visitor === null ? 0 : viewFlags.isOfTheDay) + (row.is_missing ? viewFlags.isMissing : 0);
    visit.push(texts.numberOf(row.path), flags, row.seconds);
  }
  return { texts: texts.list(), visits: [...visits.values()].sort(([a = 0], [b = 0]) => a - b) };
}

/** Reads the views of a day, and those of the visits that began on it. Gives undefined if they are too many. */
export async function readDayOfVisits(db: Database, day: string): Promise<DayOfVisits | undefined> {
  const values = [day, day, day, day];
  const [size] = await db.query<Record<keyof typeof maxDay, string | number>>(
    `select count(*) as views, sum(length(path) + length(entry) + length(source) + length(campaign)) as characters
      ${fromViewsOfDay}`,
    values,
    { isSlow: true },
  );
  if (Number(size?.views) > maxDay.views || Number(size?.characters) > maxDay.characters) return undefined;
  const rows = await db.query<ViewRow>(
    `select visit.id, ${visitDimensions.join(', ')}, path, is_missing, page_view.seconds,
        case when visit.day < ? then ${visitKinds.begunEarlier}
          when visit.views = 1 and not enquired then ${visitKinds.bounce} else ${visitKinds.ordinary} end as kind,
        case when page_view.day = ? then page_view.visitor end as visitor
      ${fromViewsOfDay}`,
    [day, day, ...values],
    { isSlow: true },
  );
  return pack(rows);
}
