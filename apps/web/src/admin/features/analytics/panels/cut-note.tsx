import type { ReactNode } from 'react';
import { note } from '../../../../ui/text.css';

interface CutNoteProps {
  readonly count: number;
  readonly limit: number;
  readonly which: 'top' | 'newest';
}

/** Says that a list has reached its limit, so that its end is not taken for the end of the data. */
export function CutNote({ count, limit, which }: CutNoteProps): ReactNode {
  return (
    count >= limit && (
      <p className={note}>{`Only the ${which} ${limit} are listed. The CSV has up to 10,000.`}</p>
    )
  );
}
