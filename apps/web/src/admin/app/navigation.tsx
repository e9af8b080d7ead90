import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { usePermittedFeatures } from './features';
import * as styles from './shell.css';

export function Navigation(): ReactNode {
  const { pathname } = useLocation();
  const entries = usePermittedFeatures().flatMap((feature) => feature.navigation ?? []);
  const current =
    entries.find(({ screens }) => screens?.some(({ path }) => path === pathname)) ??
    entries.find(({ path }) => `${pathname}/`.startsWith(`${path}/`));
  return (
    <nav aria-label="Admin" className={styles.nav}>
      {entries.map(({ label, path, Icon, Badge }) => (
        <Link
          key={path}
          to={path}
          aria-current={path === current?.path ? 'page' : undefined}
          className={styles.navEntry}
        >
          <Icon size={18} className={styles.navIcon} />
          {label}
          {Badge && <Badge />}
        </Link>
      ))}
    </nav>
  );
}
