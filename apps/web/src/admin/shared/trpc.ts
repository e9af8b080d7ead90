import type { AppRouter } from '@postern/api/router';
import { trpcPath } from '@postern/contracts/paths';
import { httpBatchLink } from '@trpc/client';
import { createTRPCReact } from '@trpc/react-query';
import { queryClient } from '../../shared/query-client';
import { markSignedOut } from './session';
import { showErrorToast } from './trpc-errors';

export const trpc = createTRPCReact<AppRouter>({
  overrides: {
    useMutation: {
      // Any change can show anywhere, and reading it all again is cheap.
      async onSuccess({ originalFn, queryClient }) {
        await originalFn();

        await queryClient.invalidateQueries({ predicate: ({ queryKey }) => Array.isArray(queryKey[0]) });
      },
    },
  },
});

// tRPC's keys all begin with a list, so this covers its mutations and no others.
queryClient().setMutationDefaults([[]], { networkMode: 'always', onError: showErrorToast });

export const trpcClient = trpc.createClient({
  links: [
    httpBatchLink({
      url: trpcPath,
      maxItems: 20,
      // A URL is logged by proxies, and an inbox search can hold a name or an address.
      methodOverride: 'POST',
      async fetch(url, options) {
        const response = await fetch(url, { ...options, credentials: 'include' });
        if (response.status === 401) markSignedOut();
        return response;
      },
    }),
  ],
});

/** For figures and messages that change while the operator is looking. */
export const liveQueryOptions = {
  staleTime: 0,
  refetchOnMount: true,
  refetchOnWindowFocus: true,
  refetchInterval: 30_000,
} as const;
