import { inboxPaths, type InboxQuery } from '@postern/contracts/inbox';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { ButtonLink } from '../../../ui/button';
import { button } from '../../../ui/button.css';
import { link } from '../../../ui/text.css';
import { CohortNotice } from './pipeline-filter-notice';
import { ExportLink } from './export-link';
import { Filters, inboxQueryOf } from './filters';
import { lines } from './inbox.css';
import { MessageLine } from './message-row';
import { PromiseFigures } from './reply-stats';
import { EmptyState } from '../../shared/empty-state';
import { getNextPageParam, Loading, ShowMore } from '../../shared/query-status';
import { PageHead } from '../../shared/page-header';
import { textActions } from '../../shared/page.css';
import { live, trpc } from '../../shared/trpc';

function NoMessages({ query: { folder, ...narrowing } }: { query: InboxQuery }): ReactNode {
  if (Object.values(narrowing).some(Boolean)) {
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

export function Inbox(): ReactNode {
  const query = inboxQueryOf(useSearchParams()[0]);
  const summary = trpc.inbox.summary.useQuery(undefined, live).data;
  const list = trpc.inbox.list.useInfiniteQuery(query, {
    ...live,
    getNextPageParam,
    placeholderData: keepPreviousData,
  });
  const messages = list.data?.pages.flatMap((page) => page.messages);
  return (
    <>
      <PageHead title="Inbox">
        <ButtonLink to={inboxPaths.phoneLead} look="secondary" isCompact>
          Add Phone Lead
        </ButtonLink>
      </PageHead>
      {query.cohort ? <CohortNotice cohort={query.cohort} /> : summary && <PromiseFigures {...summary} />}
      <div>
        <Filters summary={summary} />
        {!!messages?.length && (
          <ul aria-label="Messages" className={lines}>
            {messages.map((message) => (
              <MessageLine key={message.id} message={message} />
            ))}
          </ul>
        )}
      </div>
      <Loading query={list} what="messages" />
      {messages?.length === 0 && <NoMessages query={query} />}
      <ShowMore query={list} />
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
