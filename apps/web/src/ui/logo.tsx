import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { classes } from './classes';
import * as styles from './logo.css';

export function Logo({ name, to }: { name: string; to: string }): ReactNode {
  return (
    <Link to={to} className={styles.logo}>
      <img src="/logo.svg" alt="" width={26} height={26} className={styles.icon} />
      <span className={classes(styles.name, name.length > 24 && styles.longName)}>{name}</span>
    </Link>
  );
}
