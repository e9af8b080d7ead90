import type { ShellCopy } from '@postern/contracts/page-copy';
import type { ReactNode } from 'react';
import { row } from '../ui/layout.css';
import { accentLabel, display, lead } from '../ui/text.css';
import { outcome } from './outcome.css';

interface NotFoundProps {
  readonly labels: Pick<ShellCopy['labels'], 'notFoundEyebrow' | 'notFoundHeading' | 'notFoundText'>;
  /** The children are links to other pages. */
  readonly children: ReactNode;
}

export function NotFound({ labels, children }: NotFoundProps): ReactNode {
  return (
    <div className={outcome}>
      <p className={accentLabel}>{labels.notFoundEyebrow}</p>
      <h1 className={display}>{labels.notFoundHeading}</h1>
      <p className={lead}>{labels.notFoundText}</p>
      <div className={row}>{children}</div>
    </div>
  );
}
