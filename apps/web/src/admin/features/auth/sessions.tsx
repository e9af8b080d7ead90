import type { Account } from '@postern/contracts/account';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { tag } from '../../../ui/tag.css';
import * as text from '../../../ui/text.css';
import { trpc } from '../../shared/trpc';
import { Part } from '../../shared/section';
import { item, itemWords } from '../../shared/page.css';
import { When } from '../../shared/timestamp';

export function Sessions({ sessions }: Account): ReactNode {
  const end = trpc.account.endSession.useMutation();
  return (
    <Part title="Sessions">
      <ul>
        {sessions.map(({ id, device, network, signedInAt, isCurrent }) => (
          <li key={id} className={item}>
            <div className={itemWords}>
              <p className={text.subtitle}>{device}</p>
              <p className={text.note}>
                Since <When time={signedInAt} />, network {network}
              </p>
            </div>
            {isCurrent ? (
              <span className={tag.success}>This browser</span>
            ) : (
              <Button look="text" onClick={() => end.mutate({ id })}>
                End Session
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Part>
  );
}
