import type { ReactNode } from 'react';
import { BriefTime, Timestamp } from './timestamp';
import { usePersonName } from './use-me';

interface BylineProps {
  readonly time: string;
  readonly personId: number | null;
  readonly isBrief?: boolean;
  readonly className?: string;
}

/** Says when something was done and, in a team, by whom. */
export function Byline({ time, personId, isBrief, className }: BylineProps): ReactNode {
  const name = usePersonName()(personId);
  return (
    <span className={className}>
      {isBrief ? <BriefTime time={time} /> : <Timestamp time={time} />}
      {name && (
        <>
          {' '}
          · <bdi>{name}</bdi>
        </>
      )}
    </span>
  );
}
