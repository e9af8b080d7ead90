import { addDays } from '@postern/contracts/days';
import { placeholders } from '../../db/sql';
import type { Tx } from '../../db/tx';
import { keyedHash } from '../../platform/secrets';
import type { Page, Traits } from './rollup-groups';

export const visitGapMs = 30 * 60_000;

/** Someone at a moment. `identity` is their address and user agent, and never leaves memory. */
export interface Sighting {
  readonly identity: string;
  readonly at: Date;
  readonly day: string;
}

/** A row of `visit`, while a batch works on it. */
export interface OpenVisit {
  readonly id: number;
  readonly day: string;
  readonly startedAt: Date;
  readonly traits: Traits & { readonly medium: string };
  visitor: string;
  views: number;
  seconds: number;
  enquired: boolean;
  last: Page & { readonly id: number; readonly at: Date; readonly day: string };
}

type Row = OpenVisit['traits'] &
  Readonly<Record<'visitor' | 'day' | 'last_day' | 'last_page', string>> &
  Readonly<Record<'id' | 'views' | 'seconds' | 'last_view_id', number>> &
  Readonly<Record<'started_at' | 'last_view_at', string | number>> &
  Readonly<Record<'enquired' | 'last_is_missing', boolean | number>>;

function visitOf(row: Row): OpenVisit {
  const { id, day, visitor, views, seconds, entry, source, medium, campaign, country, device, browser } = row;
  return {
    ...{ id, day, visitor, views, seconds },
    startedAt: new Date(row.started_at),
    traits: { entry, source, medium, campaign, country, device, browser },
    enquired: !!row.enquired,
    last: {
      id: row.last_view_id,
      at: new Date(row.last_view_at),
      day: row.last_day,
      path: row.last_page,
      isMissing: !!row.last_is_missing,
    },
  };
}

export async function saltsOf(tx: Tx): Promise<Map<string, string>> {
  const rows = await tx.execute<{ day: string; value: string }[]>('select day, value from visitor_salt');
  return new Map(rows.map(({ day, value }) => [day, value]));
}

/** The recent visits of several people, found in one query. */
export class Visitors {
  private readonly visits = new Map<string | undefined, OpenVisit[]>();

  private constructor(
    private readonly hashes: ReadonlyMap<
      Sighting,
      readonly [today: string | undefined, yesterday: string | undefined]
    >,
  ) {}

  static async load(
    tx: Tx,
    sightings: readonly Sighting[],
    salts: ReadonlyMap<string, string>,
  ): Promise<Visitors> {
    const keys = new Map(
      [...new Set(sightings.map(({ day }) => day))].map((day) => [
        day,
        [salts.get(day), salts.get(addDays(day, -1))],
      ]),
    );
    const visitors = new Visitors(
      new Map(
        sightings.map((sighting) => {
          const [today, yesterday] = (keys.get(sighting.day) ?? []).map(
            (salt) => salt && keyedHash(salt, sighting.identity),
          );
          return [sighting, [today, yesterday]];
        }),
      ),
    );
    const known = [...visitors.hashes.values()].flat().filter((hash) => hash !== undefined);
    const rows =
      known.length > 0
        ? await tx.execute<Row[]>(`select * from visit where visitor in (${placeholders(known)})`, known)
        : [];
    for (const row of rows.sort((a, b) => a.id - b.id)) visitors.remember(visitOf(row));
    return visitors;
  }

  hashOf(sighting: Sighting): string | undefined {
    return this.hashes.get(sighting)?.[0];
  }

  /** Those with a view on the sighting's day, oldest first. */
  visitsToday(sighting: Sighting): readonly OpenVisit[] {
    return this.visits.get(this.hashOf(sighting)) ?? [];
  }

  latestVisit(sighting: Sighting): OpenVisit | undefined {
    return this.visitsToday(sighting).at(-1) ?? this.visits.get(this.hashes.get(sighting)?.[1])?.at(-1);
  }

  /** The latest visit, unless it has ended. */
  currentVisit(sighting: Sighting): OpenVisit | undefined {
    const visit = this.latestVisit(sighting);
    return visit && sighting.at.getTime() - visit.last.at.getTime() < visitGapMs ? visit : undefined;
  }

  remember(visit: OpenVisit): void {
    const visits = this.visits.get(visit.visitor) ?? [];
    if (!visits.includes(visit)) this.visits.set(visit.visitor, [...visits, visit]);
  }
}
