import { maxImage } from '@postern/contracts/limits';
import type { StoredImage } from '@postern/contracts/media';
import { request, slowWaitMs } from '../../shared/request';
import { showToast } from '../../ui/toaster';
import { sendInSession } from './session';
import { describeError, hasSessionEnded } from './trpc-errors';

export function showUploadError(name: string, description: string): void {
  showToast({ variant: 'destructive', title: `${name} was not added`, description });
}

/**
 * If the upload fails, this shows a toast that says why, and returns undefined. A repeat is safe, because the server
 * stores the same bytes once.
 */
export async function uploadImage(url: string, file: File): Promise<StoredImage | undefined> {
  if (file.size > maxImage.bytes) {
    showUploadError(file.name, 'The image must be at most 20 MB.');
    return undefined;
  }
  try {
    const response = await sendInSession(() => request('POST', url, file, { waitMs: slowWaitMs }));
    return (await response.json()) as StoredImage;
  } catch (error) {
    // The login page shows no toast, so that one is read after the next sign-in.
    const cause = hasSessionEnded(error) ? 'Your session had ended. Add it again.' : describeError(error);
    showUploadError(file.name, cause);
    return undefined;
  }
}
