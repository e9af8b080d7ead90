import { useState, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { row } from '../../../../ui/layout.css';
import { Notice } from '../../../../ui/notice';
import { useHasTeam } from '../../../shared/use-me';
import { claimUnsavedText, hasUnclaimedText } from './unsaved-text';

interface UnclaimedTextProps {
  readonly postId: number;
  readonly header: ReactNode;
  readonly children: ReactNode;
}

/** Before the editor opens, this settles whose text an earlier release left here. In a firm of one, it does not ask. */
export function UnclaimedText({ postId, header, children }: UnclaimedTextProps): ReactNode {
  const hasTeam = useHasTeam();
  const [isAsking, setAsking] = useState(() => {
    if (!hasTeam) claimUnsavedText(postId);
    return hasUnclaimedText(postId);
  });
  if (!isAsking) return children;
  return (
    <>
      {header}
      <Notice>
        <p>
          <strong>Did you leave unsaved text here?</strong> Someone did, in this browser, before Postern was
          upgraded. If it was a colleague, it stays here for them.
        </p>
        <div className={row}>
          <Button
            isCompact
            onClick={() => {
              claimUnsavedText(postId);
              setAsking(false);
            }}
          >
            It Is Mine
          </Button>
          <Button look="secondary" isCompact onClick={() => setAsking(false)}>
            It Is Not Mine
          </Button>
        </div>
      </Notice>
    </>
  );
}
