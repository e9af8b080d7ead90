import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { muted } from '../../ui/text.css';
import { describeError } from './trpc-errors';

interface Query {
  readonly error: unknown;
  readonly isPending: boolean;
}

/** What stands in for a query's data while it loads, or beside it after a failure. */
export function QueryStatus({ query, subject }: { query: Query; subject: string }): ReactNode {
  if (query.error)
    return <Notice tone="error">{`Failed to load ${subject}. ${describeError(query.error)}`}</Notice>;
  return query.isPending && <p role="status" className={muted}>{`Loading ${subject}...`}</p>;
}

interface PagedQuery {
  readonly hasNextPage: boolean;
  readonly isFetchingNextPage: boolean;
  readonly fetchNextPage: () => Promise<unknown>;
}

export function ShowMoreButton({ query }: { query: PagedQuery }): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <div>
      <Button look="secondary" disabled={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
        Show More
      </Button>
    </div>
  );
}

/** For an infinite query whose pages name the next one. */
export function getNextPageParam<Cursor>(page: { nextCursor: Cursor }): Cursor {
  return page.nextCursor;
}
