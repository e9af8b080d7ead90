import type { Permission } from '@postern/contracts/team';
import type { ComponentType, ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { PageHeader } from './page-header';
import { tabbedHeader } from './page-header.css';
import { manyTabs, tab, tabRows, tabs } from './tabs.css';
import { useMe } from './use-me';

export interface Screen {
  readonly label: string;
  readonly path: string;
  /** Without this, everyone who sees the header sees the tab. */
  readonly permission?: Permission;
  /** The badge is a component, so that it can load its own count. */
  readonly Badge?: ComponentType;
}

interface TabbedHeaderProps {
  readonly title: string;
  /** Names the present screen in the browser's tab. */
  readonly name: string;
  readonly screens: readonly Screen[];
  readonly hasLongLabels?: boolean;
  /** The children are the screen's actions. */
  readonly children?: ReactNode;
}

/** Heads each screen of a part of the admin, with a tab for each that the person may open. */
export function TabbedHeader({
  title,
  name,
  screens,
  hasLongLabels,
  children,
}: TabbedHeaderProps): ReactNode {
  const { permissions } = useMe();
  const permitted = screens.filter(({ permission }) => !permission || permissions.includes(permission));
  const crowdedTabs = hasLongLabels ? tabRows : manyTabs;
  return (
    <div className={tabbedHeader}>
      <PageHeader title={title} tabTitle={name === title ? title : `${title}: ${name}`}>
        {children}
      </PageHeader>
      <nav aria-label={title} className={permitted.length > 4 ? crowdedTabs : tabs}>
        {permitted.map(({ label, path, Badge }) => (
          <NavLink key={path} to={path} end className={tab}>
            {label}
            {Badge && <Badge />}
          </NavLink>
        ))}
      </nav>
    </div>
  );
}
