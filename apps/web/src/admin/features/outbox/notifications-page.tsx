import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Toggle } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { muted } from '../../../ui/text.css';
import { Channels } from './channels';
import { Deliveries } from '../../shared/delivery-list';
import { getNextPageParam, Loading, ShowMore } from '../../shared/query-status';
import { PageHead } from '../../shared/page-header';
import { Part } from '../../shared/section';
import { columns } from '../../shared/page.css';
import { live, trpc } from '../../shared/trpc';

/** The operator is often waiting here for a test or a retry. */
const watched = { ...live, refetchInterval: 3000 };

export function Notifications(): ReactNode {
  const [onlyUndelivered, setOnlyUndelivered] = useState(false);
  const status = trpc.outbox.status.useQuery(undefined, watched).data;
  const list = trpc.outbox.list.useInfiniteQuery({ onlyUndelivered }, { ...watched, getNextPageParam });
  const sendTest = trpc.outbox.sendTest.useMutation();
  const deliveries = list.data?.pages.flatMap((page) => page.deliveries);
  const isSetUp = !!(status?.mail ?? status?.webhook);
  return (
    <>
      <PageHead title="Notifications">
        {isSetUp && (
          <Button isCompact disabled={sendTest.isPending} onClick={() => sendTest.mutate()}>
            Send Test
          </Button>
        )}
      </PageHead>
      {status && !isSetUp && (
        <Notice>
          <strong>Nothing tells you of a new message.</strong>
          <p>
            Messages are still stored in the inbox. Set up mail, a webhook or both, as shown on this page.
          </p>
        </Notice>
      )}
      <div className={columns}>
        <Part title="Deliveries">
          <div>
            <Toggle
              label="Only undelivered"
              checked={onlyUndelivered}
              onChange={({ target }) => setOnlyUndelivered(target.checked)}
            />
          </div>
          <Loading query={list} what="deliveries" />
          {deliveries?.length === 0 && (
            <p className={muted}>{onlyUndelivered ? 'Nothing is waiting.' : 'None in the last 30 days.'}</p>
          )}
          {!!deliveries?.length && <Deliveries deliveries={deliveries} />}
          <ShowMore query={list} />
        </Part>
        {status && <Channels {...status} />}
      </div>
    </>
  );
}
