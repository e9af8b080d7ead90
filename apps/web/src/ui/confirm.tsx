import { useId, useRef, type ComponentProps, type ReactNode } from 'react';
import { Button } from './button';
import { dialog } from './confirm.css';
import { row, stack } from './layout.css';
import { muted, title } from './text.css';

interface ConfirmProps extends Pick<ComponentProps<typeof Button>, 'look' | 'disabled'> {
  /** Of the button that asks, and of the one that confirms. */
  readonly label: string;
  readonly question: string;
  readonly onConfirm: () => void;
  /** What will happen. */
  readonly children: ReactNode;
}

/** A button for something that cannot be undone. */
export function Confirm({
  label,
  question,
  onConfirm,
  children,
  look = 'secondary',
  disabled,
}: ConfirmProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  return (
    <>
      <Button
        look={look}
        isCompact={look !== 'text'}
        disabled={disabled}
        onClick={() => ref.current?.showModal()}
      >
        {label}
      </Button>
      <dialog ref={ref} aria-labelledby={id} className={dialog}>
        <div className={stack.normal}>
          <h2 id={id} className={title}>
            {question}
          </h2>
          <p className={muted}>{children}</p>
          <div className={row}>
            <Button look="secondary" onClick={() => ref.current?.close()}>
              Cancel
            </Button>
            <Button
              onClick={() => {
                ref.current?.close();
                onConfirm();
              }}
            >
              {label}
            </Button>
          </div>
        </div>
      </dialog>
    </>
  );
}
