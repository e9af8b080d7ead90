import { diskFullMessage } from '@postern/contracts/backup';
import { uploadEndSchema, uploadPath, type UploadEnd } from '@postern/contracts/files';
import { filePieceBytes } from '@postern/contracts/limits';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { createIdempotencyKey } from '../../../shared/drafts';
import { request } from '../../../shared/request';
import { showToast } from '../../../ui/toaster';
import { sendInSession } from '../../shared/session';
import { slowCallOptions, trpc } from '../../shared/trpc';
import { describeError, findRefusal, hasSessionEnded, wasRefused } from '../../shared/trpc-errors';
import { showUploadError } from '../../shared/upload-image';
import { useUnloadWarning } from '../../shared/use-unload-warning';

const attemptsPerPiece = 3;
const retryDelayMs = 1000;

interface Upload extends UploadEnd {
  readonly file: File;
  /** The server has this many bytes. */
  readonly sent: number;
}

export interface FileUpload {
  /** The current file is the one that is being sent, or that has stopped. */
  readonly current: Upload | undefined;
  /** `holder` says what the file is that has the upload's name, if that is the cause. */
  readonly stop: { readonly holder: UploadEnd['replaces']; readonly message: string } | undefined;
  /** Each names a chosen file that the server would refuse, and the cause. */
  readonly refusals: readonly string[];
  readonly add: (files: readonly File[]) => void;
  /** Carries on from the first piece that the server does not have. */
  readonly resume: (options?: Pick<UploadEnd, 'replaces'>) => void;
  readonly skip: () => void;
}

class NameTakenError extends Error {
  constructor(readonly holder: UploadEnd['replaces']) {
    super(
      holder === 'public'
        ? 'A public file has that name. If this one replaces it, anyone can download this one.'
        : 'A private file has that name.',
    );
  }
}

function describeStop(error: Error): FileUpload['stop'] {
  return error instanceof NameTakenError
    ? { holder: error.holder, message: error.message }
    : { holder: undefined, message: describeError(error) };
}

async function sendPiece({ key, file, sent }: Upload): Promise<void> {
  const url = `${uploadPath}/${key}/${sent / filePieceBytes}`;
  for (let attempt = 1; ; attempt++) {
    try {
      await sendInSession(() => request('POST', url, file.slice(sent, sent + filePieceBytes)));
      return;
    } catch (error) {
      if (attempt === attemptsPerPiece || wasRefused(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, attempt * retryDelayMs));
    }
  }
}

/** Gives a message for a file that the server would refuse. */
function toUpload(file: File): Upload | string {
  const { data, error } = uploadEndSchema.safeParse({
    key: `upload-${createIdempotencyKey()}`,
    name: file.name,
    size: file.size,
  });
  return data ? { ...data, file, sent: 0 } : `${file.name} was not added. ${error.issues[0]?.message}.`;
}

/** Sends files one after another, each in pieces, so that a dropped connection costs one piece. */
export function useFileUpload(): FileUpload {
  const [queue, setQueue] = useState<readonly Upload[]>([]);
  const [refusals, setRefusals] = useState<readonly string[]>([]);
  const utils = trpc.useUtils();
  const finish = trpc.library.finishUpload.useMutation({
    ...slowCallOptions,
    // A reload would otherwise take the answer to the list's first request, which lacks this file.
    onSuccess: () => utils.library.list.cancel(),
    onError: () => undefined,
  });
  const sending = useMutation({
    async mutationFn(uploads: readonly Upload[]) {
      for (const [index, upload] of uploads.entries()) {
        const { key, name, size, replaces } = upload;
        const show = (sent: number): void => setQueue([{ ...upload, sent }, ...uploads.slice(index + 1)]);
        for (let { sent } = upload; sent < size; sent += filePieceBytes) {
          show(sent);
          await sendPiece({ ...upload, sent }).catch((error: unknown) => {
            // The server has deleted the earlier pieces to get its room back.
            if (findRefusal(error) === diskFullMessage) show(0);
            throw error;
          });
        }
        show(size);
        const { isAdded, isPublic } = await finish.mutateAsync({ key, name, size, replaces });
        if (!isAdded) throw new NameTakenError(isPublic ? 'public' : 'private');
        const description = isPublic
          ? `Anyone can download ${name}.`
          : `${name} is private until you publish it.`;
        showToast({ title: 'File added', description });
      }
      setQueue([]);
    },
    onError(error) {
      if (hasSessionEnded(error)) showUploadError('The file', 'Your session had ended. Add it again.');
    },
  });
  useUnloadWarning(sending.isPending);

  const [current, ...waiting] = queue;
  return {
    current,
    stop: sending.isError ? describeStop(sending.error) : undefined,
    refusals,
    add(files) {
      const checked = files.map(toUpload);
      setRefusals(checked.filter((upload) => typeof upload === 'string'));
      sending.mutate(checked.filter((upload) => typeof upload !== 'string'));
    },
    resume: (options) => current && sending.mutate([{ ...current, ...options }, ...waiting]),
    skip: () => sending.mutate(waiting),
  };
}
