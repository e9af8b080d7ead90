import type { ClashReport } from '@postern/contracts/edits';
import { TRPCClientError } from '@trpc/client';
import { isPastDeadline, RequestError, serverMessage } from '../../shared/request';
import { showToast } from '../../ui/toaster';

export const sessionEndedMessage =
  'Your session has ended. Sign in again: what you typed is kept in this tab.';

function findCause(error: unknown): unknown {
  return error instanceof TRPCClientError ? error.cause : error;
}

export function hasSessionEnded(error: unknown): boolean {
  const cause = findCause(error);
  return cause instanceof RequestError && cause.status === 401;
}

/** Gives undefined unless our own server answered. */
export function findRefusal(error: unknown): string | undefined {
  if (hasSessionEnded(error)) return sessionEndedMessage;
  return error instanceof TRPCClientError && error.data ? error.message : serverMessage(findCause(error));
}

/** A call that failed and was not refused got no answer, and may have taken effect. */
export const wasRefused = (error: unknown): boolean => findRefusal(error) !== undefined;

/** Names the cause of a failed tRPC call or `request`. */
export function describeError(error: unknown): string {
  const cause = findCause(error);
  if (isPastDeadline(cause)) return 'The server did not answer in time. Please try again.';
  // A proxy with a size limit of its own refuses with an HTML page.
  const isTooLarge = cause instanceof RequestError && cause.status === 413;
  return (
    findRefusal(error) ??
    (isTooLarge
      ? 'The proxy in front of the server refused this as too large.'
      : 'The server could not be reached. Please try again.')
  );
}

/** Gives the cause alone, for a message that already says to try again. */
export function nameCause(error: unknown): string {
  return describeError(error).replace(' Please try again.', '');
}

export function getErrorCode(error: unknown): string | undefined {
  return error instanceof TRPCClientError ? (error.data as { code?: string } | undefined)?.code : undefined;
}

export function findClash<Fields>(error: unknown): ClashReport<Fields> | undefined {
  if (!(error instanceof TRPCClientError)) return undefined;
  return (error.data as { clash?: ClashReport<Fields> } | undefined)?.clash;
}

export function showErrorToast(error: unknown): void {
  // The login page says that. A toast would wait until the operator had signed in again.
  if (hasSessionEnded(error)) return;
  // A clash has a dialog of its own.
  if (findClash(error)) return;
  const refusal = findRefusal(error);
  showToast({
    variant: 'destructive',
    title: refusal === undefined ? 'That was not confirmed' : 'That did not work',
    description: refusal ?? `${nameCause(error)} Check whether it worked before you try again.`,
  });
}
