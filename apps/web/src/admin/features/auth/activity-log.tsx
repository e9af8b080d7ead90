import type { ReactNode } from 'react';
import * as text from '../../../ui/text.css';
import { live, trpc } from '../../shared/trpc';
import { getNextPageParam, Loading, ShowMore } from '../../shared/query-status';
import { Part } from '../../shared/section';
import { item } from '../../shared/page.css';
import { When } from '../../shared/timestamp';

export function Activity(): ReactNode {
  const log = trpc.account.activity.useInfiniteQuery({}, { ...live, getNextPageParam });
  return (
    <Part title="Activity">
      <Loading query={log} what="the log" />
      <ol>
        {log.data?.pages
          .flatMap((page) => page.entries)
          .map(({ id, date, action, detail }) => (
            <li key={id} className={item}>
              <div>
                <When time={date} className={text.label} />
                <p>{action}</p>
                <p className={text.note}>{detail}</p>
              </div>
            </li>
          ))}
      </ol>
      <ShowMore query={log} />
    </Part>
  );
}
