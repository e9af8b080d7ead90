import { maxAttachments } from './limits';

/** A multipart request sends each file as a part of this name. */
export const filesField = 'files';

/** Names the first file that is past the limits, and the limit. The browser and the server both ask this. */
export function findFileProblem(
  files: readonly { readonly name: string; readonly size: number }[],
): string | undefined {
  let total = 0;
  for (const [index, { name, size }] of files.entries()) {
    total += size;
    if (index === maxAttachments.count)
      return `${name} is one file too many: the limit is ${maxAttachments.count}.`;
    if (total > maxAttachments.bytes)
      return `${name} is too large: the limit is 25 MB for all files together.`;
  }
  return undefined;
}

export function formatFileSize(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}
