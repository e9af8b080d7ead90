import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { muted } from '../../ui/text.css';
import { describeError, hasSessionEnded, wasRefused } from './trpc-errors';

interface Query {
  readonly error: unknown;
  readonly errorUpdateCount: number;
  readonly isPending: boolean;
  readonly isFetching: boolean;
  readonly refetch: () => Promise<unknown>;
}

/**
 * Shows that a query is loading or has failed, and nothing once it has succeeded.
 * @param subject completes the messages, as in "Loading the post..."
 */
export function QueryStatus({ query, subject }: { query: Query; subject: string }): ReactNode {
  // A query without data forgets its error each time that it asks again, and the page would flash at every poll.
  const [lastError, setLastError] = useState(query.error);
  if (query.error && query.error !== lastError) setLastError(query.error);
  const error = query.isPending && query.errorUpdateCount > 0 ? lastError : query.error;
  // If the session has really ended, the login page says so.
  if (error && !hasSessionEnded(error))
    return (
      <Notice tone="error">
        <p>{`Failed to load ${subject}. ${describeError(error)}`}</p>
        {!wasRefused(error) && (
          <div>
            <Button look="text" onClick={() => void query.refetch()}>
              {query.isFetching ? 'Loading...' : 'Load Again'}
            </Button>
          </div>
        )}
      </Notice>
    );
  return query.isPending && <p role="status" className={muted}>{`Loading ${subject}...`}</p>;
}
