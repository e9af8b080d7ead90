import { postPath } from '@postern/contracts/blog-paths';
import type { PostStatus } from '@postern/contracts/editor';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { button } from '../../../ui/button.css';
import { Confirm } from '../../../ui/confirm';
import { textActions } from '../../shared/page.css';

interface PostActionsProps {
  readonly status: PostStatus;
  readonly onUnpublish: () => void;
  readonly onDelete: () => void;
}

export function PostActions({ status, onUnpublish, onDelete }: PostActionsProps): ReactNode {
  return (
    <div className={textActions}>
      {status.state === 'published' && (
        <a href={postPath(status.liveSlug ?? '')} className={button.text}>
          View on the Site
        </a>
      )}
      {status.state !== 'draft' && (
        <Button look="text" onClick={onUnpublish}>
          Unpublish
        </Button>
      )}
      <Confirm look="text" label="Delete" question="Delete this post?" onConfirm={onDelete}>
        Its revisions and images go with it, and links to it stop working. This cannot be undone.
      </Confirm>
    </div>
  );
}
