import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { reloadQueries } from './trpc';
import { showErrorToast } from './trpc-errors';
import { withFreshSignIn } from './webauthn';

/** A mutation that needs a sign-in from the last five minutes, and asks for a passkey if there was none. */
export function useGuardedMutation<Input, Result>(
  send: (input: Input) => Promise<Result>,
): UseMutationResult<Result, unknown, Input> {
  return useMutation({
    mutationFn: (input: Input) => withFreshSignIn(() => send(input)),
    onError: showErrorToast,
    onSettled: reloadQueries,
  });
}
