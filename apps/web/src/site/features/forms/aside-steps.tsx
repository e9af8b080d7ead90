import type { Point } from '@postern/content/types';
import type { ReactNode } from 'react';
import { label } from '../../../ui/text.css';
import { NumberedSteps } from '../layout/points';

/** These steps stand beside a form. */
export function AsideSteps({ title, points }: { title: string; points: readonly Point[] }): ReactNode {
  if (points.length === 0) return null;
  return (
    <>
      <h2 className={label}>{title}</h2>
      <NumberedSteps points={points} isSmall />
    </>
  );
}
