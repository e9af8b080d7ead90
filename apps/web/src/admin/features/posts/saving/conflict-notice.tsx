import type { ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { Notice } from '../../../../ui/notice';
import { pinned } from '../post/editor.css';

/** The notice stays at the top of the screen, because nothing is saved until the person has chosen. */
export function ConflictNotice({ onChoose }: { onChoose: () => void }): ReactNode {
  return (
    <div className={pinned}>
      <Notice tone="error">
        <p>Not saved: your edit clashes with one that was made elsewhere.</p>
        <div>
          <Button isCompact onClick={onChoose}>
            Compare and Choose
          </Button>
        </div>
      </Notice>
    </div>
  );
}
