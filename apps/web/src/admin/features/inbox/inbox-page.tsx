import { inboxPaths, type InboxQuery } from '@postern/contracts/inbox';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { ButtonLink } from '../../../ui/button';
import { button } from '../../../ui/button.css';
import { link } from '../../../ui/text.css';
import { EmptyState } from '../../shared/empty-state';
import { PageHeader } from '../../shared/page-header';
import { textActions } from '../../shared/page.css';
import { getNextPageParam, QueryStatus, ShowMoreButton } from '../../shared/query-status';
import { liveQueryOptions, trpc } from '../../shared/trpc';
import { ExportLink } from './export-link';
import { Filters, parseInboxQuery } from './filters';
import { messageList } from './inbox.css';
import { MessageRow } from './message-row';
import { PipelineFilterNotice } from './pipeline-filter-notice';
import { ReplyStats } from './reply-stats';

function NoMessages({ query: { folder, ...filters } }: { query: InboxQuery }): ReactNode {
  if (Object.values(filters).some(Boolean)) {
    return (
      <EmptyState title="Nothing matches">
        Try fewer words, another folder, or{' '}
        <Link to={inboxPaths.list} className={link}>
          clear the filters
        </Link>
        .
      </EmptyState>
    );
  }
  if (folder === 'spam')
    return (
      <EmptyState title="No spam">
        A message that looks like spam waits here. None is ever dropped.
      </EmptyState>
    );
  if (folder === 'closed')
    return (
      <EmptyState title="Nothing closed">
        A message moves here once it is won, lost, resolved or dismissed.
      </EmptyState>
    );
  return (
    <EmptyState title="Nothing is waiting">
      Inquiries and reports appear here as they arrive. To see one, send yourself a test from the{' '}
      <a href="/contact" className={link}>
        contact form
      </a>
      .
    </EmptyState>
  );
}

export function InboxPage(): ReactNode {
  const query = parseInboxQuery(useSearchParams()[0]);
  const summary = trpc.inbox.summary.useQuery(undefined, liveQueryOptions).data;
  const list = trpc.inbox.list.useInfiniteQuery(query, {
    ...liveQueryOptions,
    getNextPageParam,
    placeholderData: keepPreviousData,
  });
  const messages = list.data?.pages.flatMap((page) => page.messages);
  return (
    <>
      <PageHeader title="Inbox">
        <ButtonLink to={inboxPaths.phoneLead} look="secondary" isCompact>
          Add Phone Lead
        </ButtonLink>
      </PageHeader>
      {query.cohort ? <PipelineFilterNotice cohort={query.cohort} /> : summary && <ReplyStats {...summary} />}
      <div>
        <Filters summary={summary} />
        {!!messages?.length && (
          <ul aria-label="Messages" className={messageList}>
            {messages.map((message) => (
              <MessageRow key={message.id} message={message} />
            ))}
          </ul>
        )}
      </div>
      <QueryStatus query={list} subject="messages" />
      {messages?.length === 0 && <NoMessages query={query} />}
      <ShowMoreButton query={list} />
      <div className={textActions}>
        <ExportLink format="csv" />
        <ExportLink format="json" />
        <Link to={inboxPaths.privacy} className={button.text}>
          Privacy Request
        </Link>
      </div>
    </>
  );
}
