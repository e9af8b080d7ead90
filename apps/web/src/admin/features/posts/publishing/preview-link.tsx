import { useRef, type ReactNode } from 'react';
import { useCopy } from '../../../../shared/use-copy';
import { Button } from '../../../../ui/button';
import { note } from '../../../../ui/text.css';
import { codeBlock, textActions } from '../../../shared/page.css';
import { Section } from '../../../shared/section';

export function PreviewLink({
  url,
  onSharingChange,
}: {
  url: string | null;
  onSharingChange: (isShared: boolean) => void;
}): ReactNode {
  const urlRef = useRef<HTMLElement>(null);
  const { label: copyLabel, copy } = useCopy('Copy Link');
  return (
    <Section title="Preview Link">
      <p className={note}>
        Anyone who has the link reads your latest saved text. Search engines are told to skip it. It ends when
        you revoke it or the text is public.
      </p>
      {url && (
        <code ref={urlRef} className={codeBlock}>
          {url}
        </code>
      )}
      <div className={textActions}>
        <Button
          look="secondary"
          isCompact
          aria-live="polite"
          onClick={() => (url ? copy(urlRef.current) : onSharingChange(true))}
        >
          {url ? copyLabel : 'Create Link'}
        </Button>
        {url && (
          <Button look="text" onClick={() => onSharingChange(false)}>
            Revoke
          </Button>
        )}
      </div>
    </Section>
  );
}
