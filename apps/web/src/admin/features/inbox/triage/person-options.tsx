import { permissionByKind } from '@postern/contracts/team';
import type { Kind } from '@postern/contracts/workflow';
import type { ReactNode } from 'react';
import { describePerson } from '../../../shared/describe-person';
import { useMe } from '../../../shared/use-me';

/** Lists the colleagues who may open a message of this kind. */
export function PersonOptions({ kind }: { kind: Kind }): ReactNode {
  return useMe()
    .people.filter(({ permissions }) => permissions.includes(permissionByKind[kind]))
    .map((person) => (
      <option key={person.id} value={person.id}>
        {describePerson(person)}
      </option>
    ));
}
