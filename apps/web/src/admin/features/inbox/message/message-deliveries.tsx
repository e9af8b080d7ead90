import type { ReactNode } from 'react';
import { DeliveryList } from '../../../shared/delivery-list';
import { Section } from '../../../shared/section';
import { liveQueryOptions, trpc } from '../../../shared/trpc';

/** A reply's copies are left out, because its entry shows them. */
export function MessageDeliveries({ messageId }: { messageId: number }): ReactNode {
  const deliveries = trpc.outbox.list
    .useQuery({ messageId }, liveQueryOptions)
    .data?.deliveries.filter(({ recipient }) => recipient === null);
  if (!deliveries?.length) return null;
  return (
    <Section title="Notifications">
      <DeliveryList deliveries={deliveries} />
    </Section>
  );
}
