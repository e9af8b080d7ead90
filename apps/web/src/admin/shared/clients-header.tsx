import { clientPaths } from '@postern/contracts/clients';
import { pipelinePaths } from '@postern/contracts/pipeline';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { PageHeader } from './page-header';
import { tab, tabs } from './tabs.css';
import { useMe } from './use-me';

const screens = [
  { label: 'Clients', path: clientPaths.list, permission: 'inquiries' },
  { label: 'Pipeline', path: pipelinePaths.page, permission: 'analytics' },
  { label: 'Import', path: clientPaths.import, permission: 'exports' },
] as const;

interface ClientsHeaderProps {
  readonly name: (typeof screens)[number]['label'];
  /** The children are the screen's actions. */
  readonly children?: ReactNode;
}

/** Heads each screen under Clients. */
export function ClientsHeader({ name, children }: ClientsHeaderProps): ReactNode {
  const { permissions } = useMe();
  return (
    <>
      <PageHeader title="Clients" tabTitle={name}>
        {children}
      </PageHeader>
      <nav aria-label="Clients" className={tabs}>
        {screens
          .filter(({ permission }) => permissions.includes(permission))
          .map(({ label, path }) => (
            <NavLink key={path} to={path} end className={tab}>
              {label}
            </NavLink>
          ))}
      </nav>
    </>
  );
}
