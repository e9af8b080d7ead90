import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { PostBody } from '../../../shared/post-body';
import { classes } from '../../../ui/classes';
import { label } from '../../../ui/field.css';
import { muted } from '../../../ui/text.css';
import { trpcClient } from '../../trpc';
import { Loading } from '../shell/loading';
import { preview, previewLabel } from './editor.css';

/** The server renders it, as it will for readers. */
export function PreviewPane({ content }: { content: string }): ReactNode {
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
  return (
    <>
      <p aria-hidden className={classes(label, previewLabel)}>
        Preview
      </p>
      <section aria-label="Preview" tabIndex={0} className={preview}>
        <Loading query={rendered} what="the preview" />
        {rendered.data?.length === 0 && <p className={muted}>The post shows here as you write.</p>}
        {rendered.data && <PostBody nodes={rendered.data} />}
      </section>
    </>
  );
}
