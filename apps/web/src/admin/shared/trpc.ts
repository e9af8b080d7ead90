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
      // A mutation can affect any screen, and reloading is cheap, so each success invalidates every tRPC query.
      async onSuccess({ originalFn, queryClient }) {
        await originalFn();
        // Only tRPC's query keys begin with an array.
        await queryClient.invalidateQueries({ predicate: ({ queryKey }) => Array.isArray(queryKey[0]) });
      },
    },
  },
});

// Every tRPC mutation key begins with an array, so these defaults apply to tRPC's mutations and no others.
queryClient().setMutationDefaults([[]], { networkMode: 'always', onError: showErrorToast });

export const trpcClient = trpc.createClient({
  links: [
    httpBatchLink({
      url: trpcPath,
      maxItems: 20,
      // Queries are sent as POST because proxies log URLs, and an inbox search can contain a name or an email address.
      methodOverride: 'POST',
      async fetch(url, options) {
        const response = await fetch(url, { ...options, credentials: 'include' });
        if (response.status === 401) markSignedOut();
        return response;
      },
    }),
  ],
});

/** These options keep a query fresh, for data that changes while the operator is looking at it. */
export const liveQueryOptions = {
  staleTime: 0,
  refetchOnMount: true,
  refetchOnWindowFocus: true,
  refetchInterval: 30_000,
} as const;
