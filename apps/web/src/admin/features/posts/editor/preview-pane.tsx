import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { PostBody } from '../../../../shared/post-body';
import { classes } from '../../../../ui/classes';
import { label } from '../../../../ui/field.css';
import { muted } from '../../../../ui/text.css';
import { QueryStatus } from '../../../shared/query-status';
import { trpcClient, untilAnsweredOptions } from '../../../shared/trpc';
import { preview, previewLabel } from '../post/editor.css';

interface PreviewPaneProps {
  readonly content: string;
  /** The preview scrolls in step with this element. */
  readonly sourceRef: RefObject<HTMLElement | null>;
}

const maxScrollTop = ({ scrollHeight, clientHeight }: HTMLElement): number => scrollHeight - clientHeight;

/** The server renders the preview, so that it matches what readers will see. */
export function PreviewPane({ content, sourceRef }: PreviewPaneProps): ReactNode {
  const previewRef = useRef<HTMLElement>(null);
  const [debouncedContent, setDebouncedContent] = useState(content);
  useEffect(() => {
    // A long post takes longer to render, so its preview waits for a longer pause in typing.
    const timer = setTimeout(() => setDebouncedContent(content), 250 + content.length / 500);
    return () => clearTimeout(timer);
  }, [content]);
  const rendered = useQuery({
    ...untilAnsweredOptions,
    queryKey: ['preview', debouncedContent],
    queryFn: () => trpcClient.posts.render.mutate({ content: debouncedContent }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  useEffect(() => {
    const sourceElement = sourceRef.current;
    const previewElement = previewRef.current;
    if (!sourceElement || !previewElement) return undefined;
    const syncScroll = (): void => {
      if (maxScrollTop(sourceElement) <= 0) return;
      const scrolledShare = sourceElement.scrollTop / maxScrollTop(sourceElement);
      previewElement.scrollTo(0, scrolledShare * maxScrollTop(previewElement));
    };
    syncScroll();
    sourceElement.addEventListener('scroll', syncScroll);
    return () => sourceElement.removeEventListener('scroll', syncScroll);
  }, [sourceRef, rendered.data]);
  return (
    <>
      <p aria-hidden className={classes(label, previewLabel)}>
        Preview
      </p>
      <section ref={previewRef} aria-label="Preview" tabIndex={0} className={preview}>
        <QueryStatus query={rendered} subject="the preview" />
        {rendered.data?.length === 0 && <p className={muted}>The text shows here as you write.</p>}
        {rendered.data && <PostBody nodes={rendered.data} />}
      </section>
    </>
  );
}
