import { useId, type ComponentProps, type ReactNode } from 'react';
import { dialog } from './dialog.css';
import { stack } from './layout.css';
import * as text from './text.css';

/** The title also names the dialog for screen readers. Open it with the element's `showModal`. */
export function Dialog({ title, children, ...rest }: ComponentProps<'dialog'>): ReactNode {
  const titleId = useId();
  return (
    <dialog aria-labelledby={titleId} className={dialog} {...rest}>
      <div className={stack.normal}>
        <h2 id={titleId} className={text.title}>
          {title}
        </h2>
        {children}
      </div>
    </dialog>
  );
}
