import { roles, type Person, type Role } from '@postern/contracts/team';
import type { ReactNode } from 'react';
import { Input, Select } from '../../../ui/field';
import type { ValidatedForm } from '../../shared/use-validated-form';

/** The form offers reading reports as a fourth role, so that it is one choice. */
const choices = {
  writer: 'Writer',
  member: 'Member',
  'member+reports': 'Member, with reports',
  owner: 'Owner',
};

function toChoice({ role, mayReadReports }: Pick<Person, 'role' | 'mayReadReports'>): keyof typeof choices {
  return role === 'member' && mayReadReports ? 'member+reports' : role;
}

export function describeRole(person: Person): string {
  return choices[toChoice(person)];
}

export function parsePersonForm({ role = '', ...values }: Record<string, string>): {
  role: Role | undefined;
  mayReadReports: boolean;
} {
  return {
    ...values,
    role: roles.find((name) => role.startsWith(name)),
    mayReadReports: role === 'member+reports',
  };
}

export function PersonFields({
  field,
  person,
}: {
  field: ValidatedForm['field'];
  person?: Person;
}): ReactNode {
  return (
    <>
      <Input {...field('name')} label="Name" defaultValue={person?.name} autoComplete="off" required />
      <Input
        {...field('email')}
        label="Email"
        type="email"
        defaultValue={person?.email ?? ''}
        autoComplete="off"
        required={person?.email !== null}
      />
      <Select
        {...field('role')}
        label="Role"
        hint="A writer has the posts. A member also has inquiries and analytics. An owner has everything."
        defaultValue={person && toChoice(person)}
      >
        {Object.entries(choices).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
    </>
  );
}
