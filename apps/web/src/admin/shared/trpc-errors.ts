import { TRPCClientError } from '@trpc/client';
import { showToast } from '../../ui/toaster';

/** Returns the server's own message if it answered, and a message about the connection if it did not. */
export function describeError(error: unknown): string {
  return error instanceof TRPCClientError && error.data
    ? error.message
    : 'The server could not be reached. Please try again.';
}

export function getErrorCode(error: unknown): string | undefined {
  return error instanceof TRPCClientError ? (error.data as { code?: string } | undefined)?.code : undefined;
}

export function showErrorToast(error: unknown): void {
  showToast({ variant: 'destructive', title: 'That did not work', description: describeError(error) });
}
