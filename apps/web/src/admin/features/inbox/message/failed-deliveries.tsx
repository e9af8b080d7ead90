import type { ReactNode } from 'react';
import { DeliveryList } from '../../../shared/delivery-list';
import { Section } from '../../../shared/section';
import { liveQueryOptions, trpc } from '../../../shared/trpc';

/** Lists the notifications that have failed. A reply's copies are left out, because its entry shows them. */
export function FailedDeliveries({ messageId }: { messageId: number }): ReactNode {
  const deliveries = trpc.outbox.list
    .useQuery({ messageId, onlyUndelivered: true }, liveQueryOptions)
    .data?.deliveries.filter(({ recipient, lastError }) => recipient === null && lastError);
  if (!deliveries?.length) return null;
  return (
    <Section title="Failed Notifications">
      <DeliveryList deliveries={deliveries} />
    </Section>
  );
}
