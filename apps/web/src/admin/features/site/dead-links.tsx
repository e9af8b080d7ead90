import type { ReactNode } from 'react';
import { countDeadLinks, DeadLinkList } from '../../shared/dead-link-list';
import { QueryStatus } from '../../shared/query-status';
import { Section } from '../../shared/section';
import { liveQueryOptions, slowCallOptions, trpc } from '../../shared/trpc';
import * as styles from './site.css';

/** A longer list is folded, so that the sections stay in reach. */
const maxUnfolded = 5;

/** The list of dead links is hidden while every link works. */
export function DeadLinks(): ReactNode {
  // The check reads every post's address, so it is not repeated on a timer.
  const dead = trpc.links.listDead.useQuery(undefined, {
    ...liveQueryOptions,
    ...slowCallOptions,
    refetchInterval: false,
  });
  if (dead.isError) return <QueryStatus query={dead} subject="the dead links" />;
  if (!dead.data?.total) return null;
  const list = <DeadLinkList {...dead.data} offersFiles />;
  return (
    <Section title={`The site has ${countDeadLinks(dead.data.total)}`}>
      {dead.data.total > maxUnfolded ? (
        <details>
          <summary className={styles.disclosure}>Show the Links</summary>
          {list}
        </details>
      ) : (
        list
      )}
    </Section>
  );
}
