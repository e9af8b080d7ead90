import { idempotencyHeader } from '@postern/contracts/submission';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import { postWithFiles } from '../../shared/upload';
import { getPersonHeaders, sendInSession } from './session';
import { reloadQueries } from './trpc';
import { findRefusal, showErrorToast } from './trpc-errors';

interface Upload {
  readonly idempotencyKey: string;
  readonly files: readonly File[];
}

/**
 * Posts a form's fields and files to a REST route, and follows how much of them has been sent.
 * @param ownRefusal the form shows this refusal itself, so it gets no toast
 */
export function useUpload<Fields extends object = object>(
  url: string,
  ownRefusal?: string,
): { upload: UseMutationResult<void, Error, Upload & Fields>; progress: number } {
  const [progress, setProgress] = useState(0);
  const upload = useMutation({
    async mutationFn({ idempotencyKey, files, ...fields }: Upload & Fields) {
      const headers = { ...getPersonHeaders(), [idempotencyHeader]: idempotencyKey };
      const response = await sendInSession(() =>
        postWithFiles(url, fields, { files, headers, onProgress: setProgress }),
      );
      await response.json();
    },
    onError(error) {
      if (!ownRefusal || findRefusal(error) !== ownRefusal) showErrorToast(error);
    },
    onSettled: reloadQueries,
  });
  return { upload, progress };
}
