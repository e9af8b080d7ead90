import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import * as styles from './navigation-notice.css';

export type NavigationStatus = 'idle' | 'loading' | 'failed';

interface Props {
  readonly status: NavigationStatus;
  readonly onRetry: () => void;
  readonly onClose: () => void;
}

/** Says that the next page is loading, or that it failed to. It is not a toast, whose script may not have loaded. */
export function NavigationNotice({ status, onRetry, onClose }: Props): ReactNode {
  if (status === 'idle') return null;
  if (status === 'loading')
    return <div role="progressbar" aria-label="Loading the next page" className={styles.progress} />;
  return (
    <div className={styles.failure}>
      <Notice tone="error">
        <strong>We could not load the next page.</strong>
        <p>Check your connection, then try again.</p>
        <div className={styles.actions}>
          <Button isCompact onClick={onRetry}>
            Try Again
          </Button>
          <Button look="secondary" isCompact onClick={onClose}>
            Stay Here
          </Button>
        </div>
      </Notice>
    </div>
  );
}
