import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice';
import { muted } from '../../ui/text.css';
import { describeError } from './trpc-errors';

interface Query {
  readonly error: unknown;
  readonly isPending: boolean;
}

/**
 * Shows that a query is loading or has failed, and nothing once it has succeeded.
 * @param subject completes the messages, as in "Loading the post..."
 */
export function QueryStatus({ query, subject }: { query: Query; subject: string }): ReactNode {
  if (query.error)
    return <Notice tone="error">{`Failed to load ${subject}. ${describeError(query.error)}`}</Notice>;
  return query.isPending && <p role="status" className={muted}>{`Loading ${subject}...`}</p>;
}
