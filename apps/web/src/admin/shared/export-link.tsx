import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { button } from '../../ui/button.css';
import { downloadUrl } from './download';
import { trpcClient } from './trpc';
import { showErrorToast } from './trpc-errors';

/** A download that fails shows no error in the page, so a small query first checks the session and the database. */
export function ExportLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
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
      {children}
    </a>
  );
}
