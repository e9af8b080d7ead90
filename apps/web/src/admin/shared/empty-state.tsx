import type { ReactNode } from 'react';
import * as text from '../../ui/text.css';
import { empty } from './empty-state.css';

/** Takes the place of an empty list. Its children should tell the operator what to do next. */
export function EmptyState({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={empty}>
      <h2 className={text.title}>{title}</h2>
      <p className={text.muted}>{children}</p>
    </div>
  );
}
