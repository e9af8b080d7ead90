import { postStates } from '@postern/contracts/editor';
import { maxLength } from '@postern/contracts/limits';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { control } from '../../../../ui/field.css';
import { stack } from '../../../../ui/layout.css';
import * as text from '../../../../ui/text.css';
import { EmptyState } from '../../../shared/empty-state';
import { LinkTabs } from '../../../shared/link-tabs';
import { PageHeader } from '../../../shared/page-header';
import { getNextPageParam, ShowMoreButton } from '../../../shared/pagination';
import { QueryStatus } from '../../../shared/query-status';
import { SearchBox } from '../../../shared/search-box';
import { liveQueryOptions, trpc } from '../../../shared/trpc';
import { oneOf, useUrlState } from '../../../shared/use-url-state';
import { NewPostButton } from './new-post-button';
import { PostRows } from './post-rows';

function NoPosts({ isFiltered }: { isFiltered: boolean }): ReactNode {
  if (isFiltered) return <EmptyState title="Nothing matches">Try fewer words, or another tab.</EmptyState>;
  return (
    <EmptyState title="No posts yet">
      Select New Post to write one. To bring in a Hugo, Jekyll, Ghost or WordPress blog, run{' '}
      <code className={text.mono}>postern posts import PATH</code> on the server.
    </EmptyState>
  );
}

export function PostsPage(): ReactNode {
  const [parameters, updateUrl] = useUrlState();
  const state = oneOf(postStates, parameters.get('state'));
  const search = parameters.get('q') ?? '';
  const list = trpc.posts.list.useInfiniteQuery(
    { state, search: search.slice(0, maxLength.line) },
    { ...liveQueryOptions, getNextPageParam, placeholderData: keepPreviousData },
  );
  const posts = list.data?.pages.flatMap((page) => page.posts);
  return (
    <>
      <PageHeader title="Posts">
        <NewPostButton />
      </PageHeader>
      <div className={stack.normal}>
        <LinkTabs label="States" parameter="state" values={['all', ...postStates]} current={state ?? 'all'} />
        <SearchBox
          label="Search titles"
          value={search}
          onSearch={(q) => updateUrl({ q })}
          className={control}
        />
        <PostRows posts={posts} />
      </div>
      <QueryStatus query={list} subject="posts" />
      {posts?.length === 0 && <NoPosts isFiltered={state !== undefined || search !== ''} />}
      <ShowMoreButton query={list} />
    </>
  );
}
