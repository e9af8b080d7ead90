import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import { Dialog } from '../../ui/dialog';
import { note } from '../../ui/text.css';
import { truncated } from './page.css';
import * as styles from './picker.css';
import { SearchBox } from './search-box';

function showModal(dialog: HTMLDialogElement | null): void {
  if (!dialog?.open) dialog?.showModal();
}

/** This dialog is open for as long as it is rendered. */
export function OpenDialog(props: Omit<ComponentProps<typeof Dialog>, 'ref'>): ReactNode {
  return <Dialog ref={showModal} {...props} />;
}

interface PickerProps {
  readonly label: string;
  readonly search: Omit<ComponentProps<typeof SearchBox>, 'className'>;
  /** This stands below the choices, and says that they are loading or that there are none. */
  readonly status: ReactNode;
  /** Each child is a `Choice`. */
  readonly children: ReactNode;
}

/** Fills a dialog with a search and the choices that it finds. */
export function Picker({ label, search, status, children }: PickerProps): ReactNode {
  return (
    <>
      <SearchBox {...search} className={styles.searchBox} />
      <div className={styles.choices}>
        <ul aria-label={label}>{children}</ul>
        {status}
      </div>
      <div>
        <Button look="secondary" onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}>
          Cancel
        </Button>
      </div>
    </>
  );
}

interface ChoiceProps {
  readonly name: ReactNode;
  readonly onPick: () => void;
  readonly children: ReactNode;
}

export function Choice({ name, onPick, children }: ChoiceProps): ReactNode {
  return (
    <li>
      <button type="button" onClick={onPick} className={styles.choice}>
        <strong className={truncated}>{name}</strong>
        <span className={classes(note, truncated)}>{children}</span>
      </button>
    </li>
  );
}
