import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { row, stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import type { Kind } from './kind';

interface ConflictNoticeProps {
  readonly kind: Kind;
  readonly onKeepThisText: () => void;
  readonly onLoadOtherText: () => void;
}

export function ConflictNotice({ kind, onKeepThisText, onLoadOtherText }: ConflictNoticeProps): ReactNode {
  return (
    <Notice tone="error">
      <div className={stack.tight}>
        <strong>{`This ${kind.noun} was changed in another tab or on another device.`}</strong>
        <p>
          The text below is not saved. If you keep it, the other stays as a revision. Details that you did not
          edit here, such as the {kind.slugName.toLowerCase()}, stay as they were changed there.
        </p>
        <div className={row}>
          <Button isCompact onClick={onKeepThisText}>
            Keep This Text
          </Button>
          <Button look="secondary" isCompact onClick={onLoadOtherText}>
            Discard It and Load the Other
          </Button>
        </div>
      </div>
    </Notice>
  );
}
