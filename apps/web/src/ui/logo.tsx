import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import * as styles from './logo.css';

export function Logo({ name, to }: { name: string; to: string }): ReactNode {
  return (
    <Link to={to} className={styles.logo}>
      <img src="/logo.svg" alt="" width={26} height={26} />
      <span className={styles.name}>{name}</span>
    </Link>
  );
}
