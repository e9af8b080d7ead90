import type { PostStatus } from '@postern/contracts/editor';
import type { ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { useNow } from '../../../shared/use-now';

interface PublishButtonProps {
  readonly state: PostStatus['state'];
  readonly publishedAt: string | null;
  readonly disabled: boolean;
  readonly onClick: () => void;
}

/** `useNow` lags a few seconds, so without this margin a post that was just published would seem to be in the future. */
const clockMarginMs = 60_000;

function chooseLabel(state: PostStatus['state'], hasFutureDate: boolean): string {
  if (hasFutureDate) return state === 'scheduled' ? 'Update' : 'Schedule';
  return state === 'published' ? 'Update' : 'Publish';
}

export function PublishButton({ state, publishedAt, disabled, onClick }: PublishButtonProps): ReactNode {
  const now = useNow();
  const hasFutureDate = publishedAt !== null && Date.parse(publishedAt) > now + clockMarginMs;
  return (
    <Button isCompact disabled={disabled} onClick={onClick}>
      {chooseLabel(state, hasFutureDate)}
    </Button>
  );
}
