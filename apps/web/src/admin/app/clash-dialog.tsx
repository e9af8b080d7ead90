import type { ClashingField } from '@postern/contracts/edits';
import { useSyncExternalStore, type ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { row, stack } from '../../ui/layout.css';
import * as text from '../../ui/text.css';
import { clashQuestions } from '../shared/send-edit';
import * as styles from './clash-dialog.css';

/** This many characters are shown before the place where two texts begin to differ. */
const leadLength = 60;

/** The dialog takes the focus itself, so that a key that was meant for the form presses no button. */
function open(element: HTMLDialogElement | null): void {
  if (element?.open === false) element.showModal();
  element?.focus();
}

function BothValues({ label, mine, stored }: ClashingField): ReactNode {
  let shared = 0;
  while (shared < mine.length && mine[shared] === stored[shared]) shared++;
  const start = shared > leadLength ? mine.lastIndexOf(' ', shared - leadLength) + 1 : 0;
  const renderValue = (side: string, value: string): ReactNode => (
    <div>
      <p className={text.note}>{side}</p>
      <p role="region" aria-label={`${label}: ${side}`} tabIndex={0} className={styles.value}>
        {value ? `${start > 0 ? '… ' : ''}${value.slice(start)}` : <em className={text.muted}>Nothing</em>}
      </p>
    </div>
  );
  return (
    <li className={stack.tight}>
      <strong>{label}</strong>
      {renderValue('Theirs', stored)}
      {renderValue('Mine', mine)}
    </li>
  );
}

/** Shows both values of each field that two people or two tabs have changed, and asks which to keep. */
export function ClashDialog(): ReactNode {
  const question = useSyncExternalStore(clashQuestions.subscribe, clashQuestions.current);
  if (!question) return null;
  const { id, subject, fields, answer } = question;
  const title = `${subject} was changed elsewhere`;
  const decided = fields.length === 1 ? 'this field' : `the ${fields.length} fields below`;
  return (
    <Dialog key={id} ref={open} tabIndex={-1} title={title} onClose={() => answer()}>
      <p className={text.note}>{`Your choice decides ${decided}. Other changes hold either way.`}</p>
      <ul className={styles.fields}>
        {fields.map((field, index) => (
          <BothValues key={index} {...field} />
        ))}
      </ul>
      <div className={row}>
        <Button isCompact onClick={() => answer('mine')}>
          Keep Mine
        </Button>
        <Button look="secondary" isCompact onClick={() => answer('stored')}>
          Keep Theirs
        </Button>
        <Button look="text" onClick={() => answer()}>
          Not Now
        </Button>
      </div>
    </Dialog>
  );
}
