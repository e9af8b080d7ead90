import { inboxExportPath, type ExportFormat } from '@postern/contracts/inbox';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { button } from '../../../../ui/button.css';
import { downloadUrl } from '../../../shared/download';
import { trpcClient } from '../../../shared/trpc';
import { showErrorToast } from '../../../shared/trpc-errors';

/** A download that fails shows no error in the page, so a small query first checks the session and the database. */
export function ExportLink({ format }: { format: ExportFormat }): ReactNode {
  const href = `${inboxExportPath}?format=${format}`;
  const checkThenDownload = useMutation({
    mutationFn: () => trpcClient.inbox.summary.query(),
    onSuccess: () => downloadUrl(href),
    onError: showErrorToast,
  });
  return (
    <a
      href={href}
      download
      className={button.text}
      onClick={(event) => {
        event.preventDefault();
        checkThenDownload.mutate();
      }}
    >
      Export All as {format.toUpperCase()}
    </a>
  );
}
