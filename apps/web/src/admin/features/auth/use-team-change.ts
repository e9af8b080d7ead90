import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { trpc } from '../../shared/trpc';
import { showErrorToast } from '../../shared/trpc-errors';
import { withFreshSignIn } from './webauthn';

export function useTeamChange<Input, Result>(
  send: (input: Input) => Promise<Result>,
): UseMutationResult<Result, unknown, Input> {
  const trpcUtils = trpc.useUtils();
  return useMutation({
    mutationFn: (input: Input) => withFreshSignIn(() => send(input)),
    onError: showErrorToast,
    onSettled: () => trpcUtils.invalidate(),
    networkMode: 'always',
  });
}
