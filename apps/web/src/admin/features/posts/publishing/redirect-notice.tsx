import { pathOfSlug } from '@postern/contracts/site-paths';
import type { ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { row, stack } from '../../../../ui/layout.css';
import { Notice } from '../../../../ui/notice';
import type { Kind } from '../post/kind';

/** The URL of this slug redirects to the post with this title. */
export interface Redirect {
  readonly slug: string;
  readonly title: string;
}

interface RedirectNoticeProps extends Redirect {
  readonly kind: Kind;
  readonly onChangeSlug: () => void;
  readonly onTakeAddress: () => void;
}

export function RedirectNotice({
  kind,
  slug,
  title,
  onChangeSlug,
  onTakeAddress,
}: RedirectNoticeProps): ReactNode {
  return (
    <Notice tone="error">
      <div className={stack.tight}>
        <strong>{`${decodeURI(pathOfSlug(slug))} is an old address of “${title}”.`}</strong>
        <p>
          {`Nothing has changed for readers yet. If this ${kind.noun} takes the address, links to it will open this ${kind.noun}.`}
        </p>
        <div className={row}>
          <Button isCompact onClick={onChangeSlug}>
            {`Change the ${kind.slugName}`}
          </Button>
          <Button look="secondary" isCompact onClick={onTakeAddress}>
            Take the Address
          </Button>
        </div>
      </div>
    </Notice>
  );
}
