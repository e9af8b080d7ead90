import { maxCount } from '@postern/contracts/workflow';
import type { ReactNode } from 'react';
import { screenReaderOnly } from '../../ui/text.css';
import { badge } from './badge.css';

/** @param meaning what is counted, for a screen reader */
export function Badge({ count, meaning }: { count: number | undefined; meaning: string }): ReactNode {
  if (!count) return null;
  return (
    <span className={badge}>
      {count < maxCount ? count : `${maxCount - 1}+`}
      <span className={screenReaderOnly}> {meaning}</span>
    </span>
  );
}
