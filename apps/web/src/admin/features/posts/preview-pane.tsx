import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { PostBody } from '../../../shared/post-body';
import { classes } from '../../../ui/classes';
import { label } from '../../../ui/field.css';
import { muted } from '../../../ui/text.css';
import { trpcClient } from '../../shared/trpc';
import { Loading } from '../../shared/query-status';
import { preview, previewLabel } from './editor.css';

interface PreviewPaneProps {
  readonly content: string;
  /** The preview scrolls with it. */
  readonly source: RefObject<HTMLElement | null>;
}

const hiddenHeight = ({ scrollHeight, clientHeight }: HTMLElement): number => scrollHeight - clientHeight;

/** The server renders it, as it will for readers. */
export function PreviewPane({ content, source }: PreviewPaneProps): ReactNode {
  const pane = useRef<HTMLElement>(null);
  const [settled, setSettled] = useState(content);
  useEffect(() => {
    // A long post takes the server longer, and so waits for a longer pause.
    const timer = setTimeout(() => setSettled(content), 250 + content.length / 500);
    return () => clearTimeout(timer);
  }, [content]);
  const rendered = useQuery({
    queryKey: ['preview', settled],
    queryFn: () => trpcClient.posts.render.mutate({ content: settled }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  useEffect(() => {
    const [leader, follower] = [source.current, pane.current];
    if (!leader || !follower) return undefined;
    const follow = (): void => {
      if (hiddenHeight(leader) > 0)
        follower.scrollTo(0, (leader.scrollTop / hiddenHeight(leader)) * hiddenHeight(follower));
    };
    follow();
    leader.addEventListener('scroll', follow);
    return () => leader.removeEventListener('scroll', follow);
  }, [source, rendered.data]);
  return (
    <>
      <p aria-hidden className={classes(label, previewLabel)}>
        Preview
      </p>
      <section ref={pane} aria-label="Preview" tabIndex={0} className={preview}>
        <Loading query={rendered} what="the preview" />
        {rendered.data?.length === 0 && <p className={muted}>The post shows here as you write.</p>}
        {rendered.data && <PostBody nodes={rendered.data} />}
      </section>
    </>
  );
}
