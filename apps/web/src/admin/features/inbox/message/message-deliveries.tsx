import type { ReactNode } from 'react';
import { DeliveryList } from '../../../shared/delivery-list';
import { Section } from '../../../shared/section';
import { liveQueryOptions, trpc } from '../../../shared/trpc';

export function MessageDeliveries({ messageId }: { messageId: number }): ReactNode {
  const deliveries = trpc.outbox.list.useQuery({ messageId }, liveQueryOptions).data?.deliveries;
  if (!deliveries?.length) return null;
  return (
    <Section title="Notifications">
      <DeliveryList deliveries={deliveries} />
    </Section>
  );
}
