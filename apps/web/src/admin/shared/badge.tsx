import { formatCappedCount } from '@postern/contracts/workflow';
import type { ReactNode } from 'react';
import { screenReaderOnly } from '../../ui/text.css';
import { badge } from './badge.css';

interface BadgeProps {
  readonly count: number | undefined;
  /** Screen readers say this after the count, as in "3 unread". */
  readonly meaning: string;
}

export function Badge({ count, meaning }: BadgeProps): ReactNode {
  if (!count) return null;
  return (
    <span className={badge}>
      {formatCappedCount(count)}
      <span className={screenReaderOnly}> {meaning}</span>
    </span>
  );
}
