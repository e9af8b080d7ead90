import type { Me } from '@postern/contracts/team';
import { formatShortDay } from './format';

/** Words an absence as "away until Jan 9". */
export function describeAbsence(awayUntil: string): string {
  return `away until ${formatShortDay(awayUntil)}`;
}

/** Names a person wherever one is chosen, so that nobody is given work without knowing that they are away. */
export function describePerson({ name, awayUntil }: Me['people'][number]): string {
  return awayUntil ? `${name} (${describeAbsence(awayUntil)})` : name;
}
