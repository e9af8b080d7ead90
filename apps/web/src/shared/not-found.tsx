import type { ReactNode } from 'react';
import { row } from '../ui/layout.css';
import { accentLabel, display, lead } from '../ui/text.css';
import { outcome } from './outcome.css';

export const notFoundTitle = '404 Page Not Found';

/** Shows the 404 message. The children are links to other pages. */
export function NotFound({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={outcome}>
      <p className={accentLabel}>Out of scope</p>
      <h1 className={display}>{notFoundTitle}</h1>
      <p className={lead}>Did you forget to add the page to the router?</p>
      <div className={row}>{children}</div>
    </div>
  );
}
