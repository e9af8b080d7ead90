import type { Account } from '@postern/contracts/account';
import { authPaths } from '@postern/contracts/auth';
import type { ReactNode } from 'react';
import { stack } from '../../../ui/layout.css';
import { note } from '../../../ui/text.css';
import { Activity } from './activity-log';
import { Passkeys } from './passkeys';
import { Sessions } from './sessions';
import { Loading } from '../../shared/query-status';
import { PageHead } from '../../shared/page-header';
import { Part } from '../../shared/section';
import { columns, snippet } from '../../shared/page.css';
import { live, trpc } from '../../shared/trpc';

const recoveryStates: Record<Account['recovery'], string> = {
  on: `On. If you lose every passkey, your recovery password at ${authPaths.recover} mails you a link to add one. To change the password, run this on the server:`,
  'needs-mail':
    'Off: a password is set, but the link is sent by mail, which is not set up. See Notifications. To change the password, run this on the server:',
  'needs-password':
    'Off. With a recovery password, you can have a link mailed to you if you lose every passkey. To set one, run this on the server:',
};

export function AccountPage(): ReactNode {
  const account = trpc.account.overview.useQuery(undefined, live);
  return (
    <>
      <PageHead title="Account" />
      <Loading query={account} what="the account" />
      {account.data && (
        <div className={columns}>
          <div className={stack.loose}>
            <Passkeys {...account.data} />
            <Sessions {...account.data} />
            <Part title="Recovery">
              <p className={note}>{recoveryStates[account.data.recovery]}</p>
              <code className={snippet}>{account.data.command} admin password</code>
            </Part>
          </div>
          <Activity />
        </div>
      )}
    </>
  );
}
