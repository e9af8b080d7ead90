import * as z from 'zod/mini';
import { dayField } from './dashboard';
import { earlierValues } from './edits';
import type { Permission } from './team';

/** Both fields are null unless the person is away today, in the site's time zone. */
export type Absence = {
  /** The last day on which the person is away. */
  readonly awayUntil: string | null;
  readonly coverId: number | null;
};

interface Teammate extends Absence {
  readonly id: number;
  readonly permissions: readonly Permission[];
}

/** A form sends an empty field as empty text. */
const emptyAsNull = z.pipe(
  z.literal(''),
  z.transform(() => null),
);

const coverRule = 'The cover must be a colleague';

/** A field that is left out stays as it is. Without a day, the person is back and has no cover. */
export const absenceSchema = z.object({
  awayUntil: z.nullish(z.union([emptyAsNull, dayField('The last day away')])),
  coverId: z.nullish(z.union([emptyAsNull, z.pipe(z.coerce.number(), z.int32(coverRule))], coverRule)),
});

export const absenceChangeSchema = z.extend(absenceSchema, {
  id: z.int32('The id must be a whole number'),
  ...earlierValues<Absence>(),
});

export type AbsenceChange = z.output<typeof absenceChangeSchema>;

/**
 * Gives who looks after a person's work today. For someone who is away, that is the first along the chain of covers
 * who is here and has the permission. If there is no such cover, the work stays with the person.
 */
export function findStandIn<Person extends Teammate>(
  team: readonly Person[],
  personId: number | null | undefined,
  permission: Permission,
): Person | undefined {
  const findById = (wanted: typeof personId): Person | undefined => team.find(({ id }) => id === wanted);
  const person = findById(personId);
  const passed = new Set<Person>();
  let candidate = person;
  while (candidate?.awayUntil && !passed.has(candidate)) {
    passed.add(candidate);
    candidate = findById(candidate.coverId);
  }
  return candidate && !candidate.awayUntil && candidate.permissions.includes(permission) ? candidate : person;
}
