import type { PostStatus } from '@postern/contracts/editor';
import type { ReactNode } from 'react';
import { tag } from '../../../../ui/tag.css';
import { capitalize } from '../../../shared/format';

const stateClasses = { draft: tag.plain, scheduled: tag.calm, published: tag.success };

export function StateTags({ state, hasChanges }: Pick<PostStatus, 'state' | 'hasChanges'>): ReactNode {
  return (
    <>
      <span className={stateClasses[state]}>{capitalize(state)}</span>
      {hasChanges && <span className={tag.caution}>Edits not live</span>}
    </>
  );
}
