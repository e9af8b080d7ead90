import { adminApiPaths } from '@postern/contracts/admin-paths';
import type { AppRouter } from '@postern/api/router';
import { httpBatchLink } from '@trpc/client';
import { createTRPCReact } from '@trpc/react-query';
import { noteSignedOut } from './features/auth/session';

export const trpc = createTRPCReact<AppRouter>();

export const trpcClient = trpc.createClient({
  links: [
    httpBatchLink({
      url: adminApiPaths.trpc,
      maxItems: 20,
      async fetch(url, options) {
        const response = await fetch(url, { ...options, credentials: 'include' });
        if (response.status === 401) noteSignedOut();
        return response;
      },
    }),
  ],
});

/** For figures and messages that change while the operator is looking. */
export const live = {
  staleTime: 0,
  refetchOnMount: true,
  refetchOnWindowFocus: true,
  refetchInterval: 30_000,
} as const;
