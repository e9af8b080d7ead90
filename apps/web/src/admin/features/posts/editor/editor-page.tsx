import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { QueryStatus } from '../../../shared/query-status';
import { PageHeader } from '../../../shared/page-header';
import { slowCallOptions, trpc, untilAnsweredOptions } from '../../../shared/trpc';
import { Editor } from './editor';
import { kindOf } from '../post/kind';
import { UnclaimedText } from '../saving/unclaimed-text';

export function EditorPage({ isPage = false }: { isPage?: boolean }): ReactNode {
  const { noun, title, back } = kindOf(isPage);
  const id = Number(useParams().id);
  const post = trpc.posts.open.useQuery(
    { id },
    { ...slowCallOptions, ...untilAnsweredOptions, gcTime: 0, retry: false, meta: { holdsTypedText: true } },
  );
  const header = <PageHeader title={title} back={back} />;
  if (post.data)
    return (
      <UnclaimedText key={id} postId={id} header={header}>
        <Editor opened={post.data} />
      </UnclaimedText>
    );
  return (
    <>
      {header}
      <QueryStatus query={post} subject={`the ${noun}`} />
    </>
  );
}
