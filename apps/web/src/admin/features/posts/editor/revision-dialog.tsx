import type { RevisionList } from '@postern/contracts/editor';
import type { PostFields } from '@postern/contracts/post';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { row, stack } from '../../../../ui/layout.css';
import * as text from '../../../../ui/text.css';
import { Byline } from '../../../shared/byline';
import { QueryStatus } from '../../../shared/query-status';
import { slowCallOptions, trpc } from '../../../shared/trpc';
import { revisionDialog, revisionText } from '../post/editor.css';

interface RevisionDialogProps {
  readonly revision: RevisionList[number];
  readonly canRestore: boolean;
  readonly onRestore: (fields: PostFields) => void;
  readonly onClose: () => void;
}

/** Shows all that restoring a revision would bring back. */
export function RevisionDialog({ revision, canRestore, onRestore, onClose }: RevisionDialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const query = trpc.posts.revision.useQuery(
    { id: revision.id },
    { ...slowCallOptions, gcTime: 0, retry: false },
  );
  const fields = query.data;
  useEffect(() => ref.current?.showModal(), []);

  function restore(): void {
    ref.current?.close();
    if (fields) onRestore(fields);
  }

  return (
    <dialog ref={ref} aria-labelledby={titleId} className={revisionDialog} onClose={onClose}>
      <div className={stack.normal}>
        <div>
          <h2 id={titleId} className={text.title}>
            {revision.title || 'Untitled'}
          </h2>
          <Byline time={revision.savedAt} personId={revision.personId} />
        </div>
        <QueryStatus query={query} subject="the revision" />
        {fields && (
          <>
            <p className={text.note}>
              {[fields.author, fields.tags.join(', '), fields.description].filter(Boolean).join(' · ')}
            </p>
            <div role="region" aria-label="The revision’s text" tabIndex={0} className={revisionText}>
              {fields.content}
            </div>
          </>
        )}
        <div className={row}>
          <Button look="secondary" onClick={() => ref.current?.close()}>
            Close
          </Button>
          <Button disabled={!fields || !canRestore} onClick={restore}>
            Restore
          </Button>
        </div>
      </div>
    </dialog>
  );
}
