import { useRef, type ComponentProps, type ReactNode } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';
import { row } from './layout.css';
import { muted } from './text.css';

interface ConfirmProps extends Pick<ComponentProps<typeof Button>, 'look' | 'disabled'> {
  /** Both the button that opens the dialog and the one that confirms have this label. */
  readonly label: string;
  readonly question: string;
  readonly onConfirm: () => void;
  /** The children say what confirming will do. */
  readonly children: ReactNode;
}

/** This button asks for confirmation in a dialog, for an action that cannot be undone. */
export function Confirm({
  label,
  question,
  onConfirm,
  children,
  look = 'secondary',
  disabled,
}: ConfirmProps): ReactNode {
  const dialogRef = useRef<HTMLDialogElement>(null);
  return (
    <>
      <Button
        look={look}
        isCompact={look !== 'text'}
        disabled={disabled}
        onClick={() => dialogRef.current?.showModal()}
      >
        {label}
      </Button>
      <Dialog ref={dialogRef} title={question}>
        <p className={muted}>{children}</p>
        <div className={row}>
          <Button look="secondary" onClick={() => dialogRef.current?.close()}>
            Cancel
          </Button>
          <Button
            onClick={() => {
              dialogRef.current?.close();
              onConfirm();
            }}
          >
            {label}
          </Button>
        </div>
      </Dialog>
    </>
  );
}
