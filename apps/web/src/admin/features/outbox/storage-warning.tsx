import type { ReactNode } from 'react';
import { Notice } from '../../../ui/notice';
import { liveQueryOptions, trpc } from '../../shared/trpc';

/** Tells an owner, above every page, that the server needs their help. */
export function StorageWarning(): ReactNode {
  const status = trpc.backup.status.useQuery(undefined, liveQueryOptions).data;
  if (!status?.backupFailure && !status?.isDiskNearlyFull) return null;
  return (
    <Notice>
      {status.backupFailure && (
        <p>
          <strong>The daily backup failed.</strong> {status.backupFailure} This notice stays until an hourly
          retry succeeds.
        </p>
      )}
      {status.isDiskNearlyFull && (
        <p>
          <strong>The server’s disk is nearly full.</strong> Inquiries still arrive, but uploads are refused
          and the files of mails wait.
        </p>
      )}
    </Notice>
  );
}
