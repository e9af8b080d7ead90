import { blogQueryString, postsPerPage, totalHeader, type BlogView } from '@postern/contracts/blog-paths';
import { apiPaths } from '@postern/contracts/paths';
import type { PostListing } from '@postern/contracts/post';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { usePageState } from '../../../shared/page-state';
import { queryClient } from '../../../shared/query-client';
import { request } from '../../../shared/request';

async function fetchListing(view: BlogView): Promise<PostListing> {
  const query = new URLSearchParams(blogQueryString(view));
  query.set('limit', String(postsPerPage));
  query.set('summary', 'true');
  const response = await request('GET', `${apiPaths.posts}?${query}`);
  return {
    posts: (await response.json()) as PostListing['posts'],
    total: Number(response.headers.get(totalHeader)),
  };
}

/** Gives the list of posts. It is undefined while it loads, and null if it could not be read. */
export function useListing(view: BlogView): PostListing | null | undefined {
  const { blog } = usePageState();
  const search = blogQueryString(view);
  const fromServer = blog?.search === search ? blog.listing : undefined;
  const [client] = useState(queryClient);
  const { data, isError } = useQuery(
    {
      queryKey: [apiPaths.posts, search],
      queryFn: () => fetchListing(view),
      initialData: fromServer ?? undefined,
    },
    client,
  );
  return data ?? (isError ? null : fromServer);
}
