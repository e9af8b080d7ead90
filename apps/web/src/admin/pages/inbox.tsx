import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { headline, link, muted } from '../../ui/text.css';
import { MessageCard } from '../features/inbox/message-card';
import { EmptyState } from '../features/shell/empty-state';
import { useTitle } from '../features/shell/use-title';
import { live, trpc } from '../trpc';

export function Inbox(): ReactNode {
  useTitle('Inbox');
  const inbox = trpc.inbox.list.useInfiniteQuery(
    {},
    { ...live, getNextPageParam: (page) => page.nextCursor },
  );
  const messages = inbox.data?.pages.flatMap((page) => page.messages);
  return (
    <>
      <h1 className={headline}>Inbox</h1>
      {inbox.isError && <Notice tone="error">Failed to load the inbox. Please refresh the page.</Notice>}
      {inbox.isPending && (
        <p role="status" className={muted}>
          Loading messages...
        </p>
      )}
      {messages?.length === 0 && (
        <EmptyState title="No messages yet">
          Inquiries and reports appear here as they arrive. To see one, send yourself a test from the{' '}
          <a href="/contact" className={link}>
            contact form
          </a>
          .
        </EmptyState>
      )}
      <div>
        {messages?.map((message) => (
          <MessageCard key={`${message.kind} ${message.id}`} message={message} />
        ))}
        {inbox.hasNextPage && (
          <Button
            look="secondary"
            disabled={inbox.isFetchingNextPage}
            onClick={() => void inbox.fetchNextPage()}
          >
            Show Older Messages
          </Button>
        )}
      </div>
    </>
  );
}
