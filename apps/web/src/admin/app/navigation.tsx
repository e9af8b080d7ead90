import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { usePermittedFeatures } from './features';
import * as styles from './shell.css';

export function Navigation(): ReactNode {
  const entries = usePermittedFeatures().flatMap((feature) => feature.navigation ?? []);
  return (
    <nav aria-label="Admin" className={styles.nav}>
      {entries.map(({ label, path, Badge }) => (
        <NavLink key={path} to={path} className={styles.navEntry}>
          {label}
          {Badge && <Badge />}
        </NavLink>
      ))}
    </nav>
  );
}
