import { inboxExportPath, type ExportFormat } from '@postern/contracts/inbox';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { button } from '../../../ui/button.css';
import { showFailure, trpcClient } from '../../shared/trpc';
import { save } from '../../shared/download';

/** The browser streams the file, and would fail without a word, so the session and the database are tried first. */
export function ExportLink({ format }: { format: ExportFormat }): ReactNode {
  const href = `${inboxExportPath}?format=${format}`;
  const start = useMutation({
    mutationFn: () => trpcClient.inbox.summary.query(),
    onSuccess: () => save(href),
    onError: showFailure,
    networkMode: 'always',
  });
  return (
    <a
      href={href}
      download
      className={button.text}
      onClick={(event) => {
        event.preventDefault();
        start.mutate();
      }}
    >
      Export All as {format.toUpperCase()}
    </a>
  );
}
