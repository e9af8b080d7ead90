import {
  roleChoices,
  toRoleChoice,
  type PersonChange,
  type PersonDetails,
  type RoleChoice,
} from '@postern/contracts/team';
import { byLabel, formatValue, mergeEdit } from '../../platform/merge-edit';
import type { PersonRow } from './auth.entity';

type PersonEdit = Omit<PersonChange, 'id' | 'isInvited'>;

const describeClash = byLabel({ name: 'Name', email: 'Email', role: 'Role' }, (value, name) =>
  name === 'role' ? roleChoices[value as RoleChoice] : formatValue(value),
);

/** Gives the changes that apply to the person as they are now, and refuses one that clashes with another owner's. */
export function mergePerson(person: PersonRow, { seen, sent, ...changes }: PersonEdit): PersonEdit {
  const { name, email, role = person.role, mayReadReports = person.mayReadReports } = changes;
  const changesRole = changes.role !== undefined || changes.mayReadReports !== undefined;
  const choice = changesRole ? toRoleChoice({ role, mayReadReports }) : undefined;
  const merged = mergeEdit<PersonDetails>(
    person.name || 'Your entry',
    { mine: { name, email: email && email.toLowerCase(), role: choice }, seen, sent },
    { name: person.name, email: person.email ?? null, role: toRoleChoice(person) },
    describeClash,
  );
  return { name: merged.name, email: merged.email, ...(merged.role === choice && { role, mayReadReports }) };
}
