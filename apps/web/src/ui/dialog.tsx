import { useId, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import { dialog } from './dialog.css';
import { stack } from './layout.css';
import * as text from './text.css';

/** A dialog opens under the finger, so the second half of a double tap would answer a question that nobody has read. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('button')) return;
  event.preventDefault();
  event.stopPropagation();
}

/** The title also names the dialog for screen readers. Open it with the element's `showModal`. */
export function Dialog({ title, children, ...rest }: ComponentProps<'dialog'>): ReactNode {
  const titleId = useId();
  return (
    <dialog aria-labelledby={titleId} className={dialog} onClickCapture={ignoreSecondTap} {...rest}>
      <div className={stack.normal}>
        <h2 id={titleId} className={text.title}>
          {title}
        </h2>
        {children}
      </div>
    </dialog>
  );
}
