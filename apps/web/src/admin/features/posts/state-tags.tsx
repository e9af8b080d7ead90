import type { PostStatus } from '@postern/contracts/editor';
import type { ReactNode } from 'react';
import { tag } from '../../../ui/tag.css';
import { capitalized } from '../../shared/format';

const tones = { draft: tag.plain, scheduled: tag.calm, published: tag.success };

export function StateTags({ state, hasChanges }: Pick<PostStatus, 'state' | 'hasChanges'>): ReactNode {
  return (
    <>
      <span className={tones[state]}>{capitalized(state)}</span>
      {hasChanges && <span className={tag.caution}>Edits not live</span>}
    </>
  );
}
