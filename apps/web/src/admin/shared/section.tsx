import type { ReactNode } from 'react';
import { stack } from '../../ui/layout.css';
import * as text from '../../ui/text.css';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={stack.normal}>
      <h2 className={text.title}>{title}</h2>
      {children}
    </section>
  );
}
