import { useRef, type ReactNode } from 'react';
import { useCopy } from '../../../shared/use-copy';
import { Button } from '../../../ui/button';
import { note } from '../../../ui/text.css';
import { Part } from '../../shared/section';
import { snippet, textActions } from '../../shared/page.css';

export function Sharing({
  url,
  share,
}: {
  url: string | null;
  share: (isShared: boolean) => void;
}): ReactNode {
  const link = useRef<HTMLElement>(null);
  const [copyLabel, copy] = useCopy('Copy Link');
  return (
    <Part title="Preview Link">
      <p className={note}>
        Anyone who has the link reads your latest saved text. Search engines are told to skip it. It ends when
        you revoke it or the post is public.
      </p>
      {url && (
        <code ref={link} className={snippet}>
          {url}
        </code>
      )}
      <div className={textActions}>
        <Button
          look="secondary"
          isCompact
          aria-live="polite"
          onClick={() => (url ? copy(link.current) : share(true))}
        >
          {url ? copyLabel : 'Create Link'}
        </Button>
        {url && (
          <Button look="text" onClick={() => share(false)}>
            Revoke
          </Button>
        )}
      </div>
    </Part>
  );
}
