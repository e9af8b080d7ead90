import { roleChoices, roles, toRoleChoice, type Person, type Role } from '@postern/contracts/team';
import type { ReactNode } from 'react';
import { Input, Select } from '../../../ui/field';
import type { ValidatedForm } from '../../shared/use-validated-form';

export function describeRole(person: Person): string {
  return roleChoices[toRoleChoice(person)];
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
        hint="A writer has the posts. A member also has inquiries, clients and analytics. An owner has everything. Flaw reports are what outsiders tell you of your own security."
        defaultValue={person && toRoleChoice(person)}
      >
        {Object.entries(roleChoices).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
    </>
  );
}
