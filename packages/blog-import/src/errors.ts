import type { SourceEntry } from './source';

/** Stops the whole import. The message is one line for the operator, with the cause and the fix. */
export class ImportError extends Error {}

/** One post cannot be read. The import reports it as skipped and continues with the others. */
export class UnreadablePostError extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** The caller throws this to reject one image or file. The import notes the message and continues. */
export class AssetRejectedError extends Error {}

/** Returns the code of a file system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** Returns the end of a sentence whose subject is the file that could not be read. */
export function describeReadError(error: unknown): string {
  return `cannot be read (${errorCode(error) ?? 'unknown cause'}). Let this user read it.`;
}

/** Turns an `UnreadablePostError` into a skipped entry. Other errors, such as a lost database, stop the import. */
export async function readOrSkip(
  location: { readonly file: string; readonly line?: number; readonly title?: string },
  read: () => Promise<SourceEntry>,
): Promise<SourceEntry> {
  try {
    return await read();
  } catch (thrown) {
    const isTooDeep = String(thrown).startsWith('RangeError: Maximum call stack');
    const error = isTooDeep ? new UnreadablePostError('The text is nested too deeply. Flatten it.') : thrown;
    if (!(error instanceof UnreadablePostError)) throw error;
    const message = location.title ? `"${location.title}": ${error.message}` : error.message;
    return { skipped: { file: location.file, line: error.line ?? location.line, message } };
  }
}
