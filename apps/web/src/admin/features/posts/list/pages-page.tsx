import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/empty-state';
import { getNextPageParam, ShowMoreButton } from '../../../shared/pagination';
import { QueryStatus } from '../../../shared/query-status';
import { SiteHeader } from '../../../shared/site-header';
import { liveQueryOptions, trpc } from '../../../shared/trpc';
import { NewPostButton } from './new-post-button';
import { PostRows } from './post-rows';

export function PagesPage(): ReactNode {
  const list = trpc.posts.list.useInfiniteQuery({ isPage: true }, { ...liveQueryOptions, getNextPageParam });
  const pages = list.data?.pages.flatMap((page) => page.posts);
  return (
    <>
      <SiteHeader name="Pages">
        <NewPostButton isPage />
      </SiteHeader>
      <PostRows posts={pages} isPage />
      <QueryStatus query={list} subject="pages" />
      {pages?.length === 0 && (
        <EmptyState title="No pages of your own yet">
          Select New Page to write one, such as your prices, a FAQ or a case study. The home page and the
          other built-in pages are under Copy.
        </EmptyState>
      )}
      <ShowMoreButton query={list} />
    </>
  );
}
