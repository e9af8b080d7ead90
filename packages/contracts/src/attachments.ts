import { maxAttachments } from './limits';

/** A multipart request sends each file as a part of this name. */
export const filesField = 'files';

/** A browser empties a file input when it loads a page, so this field holds the names that were chosen, as JSON. */
export const chosenFilesField = 'chosenFiles';

/** Without JavaScript, the sender ticks this box to send the form without the files that it asks for again. */
export const leaveOutFilesField = 'leaveOutFiles';

export function formatChosenFiles(names: readonly string[]): string {
  return names.length > 0 ? JSON.stringify(names) : '';
}

export function parseChosenFiles(json: string | undefined): string[] {
  try {
    return (JSON.parse(json ?? '') as unknown[]).filter((name) => typeof name === 'string');
  } catch {
    return [];
  }
}

/** Gives the chosen names that no file has. A name that was chosen twice needs two files. */
export function findMissingFiles(chosen: readonly string[], present: readonly string[]): string[] {
  const missing = [...chosen];
  for (const name of present) if (missing.includes(name)) missing.splice(missing.indexOf(name), 1);
  return missing;
}

export function describeMissingFiles(names: readonly string[]): string | undefined {
  if (names.length === 0) return undefined;
  const [verb, pronoun] = names.length === 1 ? ['is', 'it'] : ['are', 'them'];
  return `${names.join(', ')} ${verb} no longer attached. Choose ${pronoun} again, or leave ${pronoun} out.`;
}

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

export interface PostedFile {
  readonly name: string;
  readonly bytes: AsyncIterable<Uint8Array>;
}
