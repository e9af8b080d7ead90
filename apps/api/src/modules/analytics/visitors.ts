import { dayBefore } from '../../clock';
import type { Tx } from '../../db/dialect';
import { keyedHash } from '../../secrets';
import { Visit, VisitorSalt, type VisitRow } from './analytics.entity';

export const visitGapMs = 30 * 60_000;

/** Someone at a moment. `identity` is their address and user agent, and never leaves memory. */
export interface Sighting {
  readonly identity: string;
  readonly at: Date;
  readonly day: string;
}

export interface Recognized {
  /** Their hash on the sighting's day, if that day has a salt. */
  readonly today: string | undefined;
  readonly yesterday: string | undefined;
}

/** Finds the latest visit of each of several people, in two queries. */
export class Visitors {
  private constructor(
    private readonly hashes: ReadonlyMap<Sighting, Recognized>,
    private readonly latest: Map<string | undefined, VisitRow>,
  ) {}

  static async load(tx: Tx, sightings: readonly Sighting[]): Promise<Visitors> {
    const previous = new Map(
      [...new Set(sightings.map(({ day }) => day))].map((day) => [day, dayBefore(day)]),
    );
    const salts = await tx.find(VisitorSalt, { day: [...previous].flat() });
    const hashOn = (day: string | undefined, identity: string): string | undefined => {
      const salt = salts.find((candidate) => candidate.day === day);
      return salt && keyedHash(salt.value, identity);
    };
    const hashes = new Map(
      sightings.map((sighting) => [
        sighting,
        {
          today: hashOn(sighting.day, sighting.identity),
          yesterday: hashOn(previous.get(sighting.day), sighting.identity),
        },
      ]),
    );
    const known = [...hashes.values()].flatMap(({ today, yesterday }) =>
      [today ?? [], yesterday ?? []].flat(),
    );
    const visits =
      known.length > 0 ? await tx.find(Visit, { visitor: known }, { orderBy: { id: 'asc' } }) : [];
    return new Visitors(hashes, new Map(visits.map((visit) => [visit.visitor, visit])));
  }

  hashOf(sighting: Sighting): string | undefined {
    return this.hashes.get(sighting)?.today;
  }

  latestVisit(sighting: Sighting): VisitRow | undefined {
    const hashes = this.hashes.get(sighting);
    return this.latest.get(hashes?.today) ?? this.latest.get(hashes?.yesterday);
  }

  /** The latest visit, unless it has ended. */
  currentVisit(sighting: Sighting): VisitRow | undefined {
    const visit = this.latestVisit(sighting);
    return visit && sighting.at.getTime() - visit.lastViewAt.getTime() < visitGapMs ? visit : undefined;
  }

  remember(visit: VisitRow): void {
    this.latest.set(visit.visitor, visit);
  }
}
