import { editorPaths } from '@postern/contracts/editor';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { Editor } from './editor';
import { Loading } from '../../shared/query-status';
import { PageHead } from '../../shared/page-header';
import { trpc } from '../../shared/trpc';

export function PostEditor(): ReactNode {
  const id = Number(useParams().id);
  const post = trpc.posts.open.useQuery({ id }, { gcTime: 0, retry: false });
  if (post.data) return <Editor key={id} opened={post.data} />;
  return (
    <>
      <PageHead title="Edit Post" back={{ to: editorPaths.list, name: 'Posts' }} />
      <Loading query={post} what="the post" />
    </>
  );
}
