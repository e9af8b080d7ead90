import type { ReactNode } from 'react';
import * as text from '../../../ui/text.css';
import { Byline } from '../../shared/byline';
import { ListRow } from '../../shared/list-row';
import { getNextPageParam, ShowMoreButton } from '../../shared/pagination';
import { QueryStatus } from '../../shared/query-status';
import { Section } from '../../shared/section';
import { liveQueryOptions, trpc } from '../../shared/trpc';

export function ActivityLog(): ReactNode {
  const log = trpc.account.activity.useInfiniteQuery({}, { ...liveQueryOptions, getNextPageParam });
  return (
    <Section title="Activity">
      <QueryStatus query={log} subject="the log" />
      <ol>
        {log.data?.pages
          .flatMap((page) => page.entries)
          .map(({ id, date, action, detail, personId }) => (
            <ListRow key={id}>
              <Byline time={date} personId={personId} className={text.label} />
              <p>{action}</p>
              <p className={text.note}>{detail}</p>
            </ListRow>
          ))}
      </ol>
      <ShowMoreButton query={log} />
    </Section>
  );
}
