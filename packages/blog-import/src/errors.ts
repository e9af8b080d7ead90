/** Stops the whole import. The message is one line for the operator, with the cause and the fix. */
export class ImportError extends Error {}

/** The caller's `storeImage` throws this to reject one image. The import notes the message and continues. */
export class ImageRejectedError extends Error {}

/** Returns the code of a file system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}
