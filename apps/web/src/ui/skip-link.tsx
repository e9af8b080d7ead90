import type { ReactNode } from 'react';
import { skipLink } from './skip-link.css';

export function SkipLink(): ReactNode {
  return (
    <a href="#main" className={skipLink}>
      Skip to content
    </a>
  );
}
