import type { PostStatus } from '@postern/contracts/editor';
import { pathOfSlug } from '@postern/contracts/site-paths';
import type { ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { button } from '../../../../ui/button.css';
import { LinkConfirm } from '../../../shared/link-confirm';
import { textActions } from '../../../shared/page.css';
import type { Kind } from '../post/kind';

interface PostActionsProps {
  readonly kind: Kind;
  readonly status: PostStatus;
  readonly onUnpublish: () => void;
  readonly onDelete: () => void;
}

export function PostActions({ kind, status, onUnpublish, onDelete }: PostActionsProps): ReactNode {
  return (
    <div className={textActions}>
      {status.state === 'published' && (
        <a href={pathOfSlug(status.liveSlug ?? '')} className={button.text}>
          View on the Site
        </a>
      )}
      {status.state !== 'draft' && (
        <Button look="text" onClick={onUnpublish}>
          Unpublish
        </Button>
      )}
      <LinkConfirm
        change={{ kind: 'withdraw-post', id: status.id }}
        label="Delete"
        question={`Delete this ${kind.noun}?`}
        onConfirm={onDelete}
      >
        Its revisions and images go with it, and links to it from other sites stop working. This cannot be
        undone.
      </LinkConfirm>
    </div>
  );
}
