import type { Account } from '@postern/contracts/account';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { tag } from '../../../ui/tag.css';
import * as text from '../../../ui/text.css';
import { ListRow } from '../../shared/list-row';
import { Section } from '../../shared/section';
import { Timestamp } from '../../shared/timestamp';
import { trpc } from '../../shared/trpc';

export function Sessions({ sessions }: Account): ReactNode {
  const endSession = trpc.account.endSession.useMutation();
  return (
    <Section title="Sessions">
      <ul>
        {sessions.map(({ id, device, network, signedInAt, isCurrent }) => (
          <ListRow
            key={id}
            aside={
              isCurrent ? (
                <span className={tag.success}>This browser</span>
              ) : (
                <Button look="text" onClick={() => endSession.mutate({ id })}>
                  End Session
                </Button>
              )
            }
          >
            <p className={text.subtitle}>{device}</p>
            <p className={text.note}>
              Since <Timestamp time={signedInAt} />, network {network}
            </p>
          </ListRow>
        ))}
      </ul>
    </Section>
  );
}
