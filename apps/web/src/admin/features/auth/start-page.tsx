import type { ReactNode } from 'react';
import { Toggle } from '../../../ui/field';
import { Section } from '../../shared/section';
import { trpc } from '../../shared/trpc';
import { useMe } from '../../shared/use-me';

export function StartPage(): ReactNode {
  const me = useMe();
  const choose = trpc.account.setStartPage.useMutation({ scope: { id: 'start-page' } });
  return (
    <Section title="Start Page">
      <div>
        <Toggle
          label="Start on Today"
          checked={(choose.isPending ? choose.variables : me).startPage === 'today'}
          onChange={({ target }) => choose.mutate({ startPage: target.checked ? 'today' : 'dashboard' })}
        />
      </div>
    </Section>
  );
}
