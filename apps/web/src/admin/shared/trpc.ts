import type { AppRouter } from '@postern/api/router';
import { knownTagsHeader, personHeader } from '@postern/contracts/admin-requests';
import { trpcPath } from '@postern/contracts/paths';
import type { Query } from '@tanstack/react-query';
import { httpBatchLink, splitLink, type TRPCLink } from '@trpc/client';
import { createTRPCReact } from '@trpc/react-query';
import { queryClient } from '../../shared/query-client';
import { deadlineFor, RequestError, slowWaitMs } from '../../shared/request';
import { dismissErrorToast } from '../../ui/toast-store';
import { knownAnswersLink, listKnownTags } from './known-answers';
import { getPersonHeaders, markSignedOut } from './session';
import { getErrorCode, showErrorToast, wasRefused } from './trpc-errors';

export interface QueryState {
  readonly state: { readonly error: unknown };
}

const retryEveryMs = 5000;

function gotNoAnswer({ state }: QueryState): boolean {
  return state.error !== null && !wasRefused(state.error);
}

addEventListener(
  'online',
  () => void queryClient().refetchQueries({ type: 'active', predicate: gotNoAnswer }),
);

/** This matches the key of each tRPC query and mutation, since no others begin with an array. */
const anyTrpcKey = [[]];

/** Call this after a change. An answer that is on its way may be from before it, and so does not count. */
export async function reloadQueries(): Promise<void> {
  const client = queryClient();
  const queries = client.getQueryCache().findAll({ queryKey: anyTrpcKey });
  // Invalidating begins a load again only if its query is on screen and has data.
  void client.cancelQueries({ queryKey: anyTrpcKey, type: 'inactive' });
  const loading = queries.filter(({ state }) => state.fetchStatus === 'fetching' && state.data === undefined);
  for (const outdated of [queries, loading])
    await client.invalidateQueries({ predicate: (query) => outdated.includes(query) });
}

// A query that was off screen during a change is reloaded when it is next shown.
queryClient().setQueryDefaults(anyTrpcKey, { refetchOnMount: ({ state }) => state.isInvalidated });

/** `WithPerson` watches this query, and loads the page again for another person or a smaller role. */
function recheckPerson(): void {
  void queryClient().invalidateQueries({ queryKey: [['team', 'me']] });
}

// A query keeps its last answer when it fails. That is right for a network cut, but what the server refuses must go.
queryClient()
  .getQueryCache()
  .subscribe((event) => {
    if (event.type !== 'updated' || event.action.type !== 'error') return;
    const query = event.query as Query;
    const isRefused = ['FORBIDDEN', 'NOT_FOUND'].includes(getErrorCode(event.action.error) ?? '');
    if (!isRefused || query.state.data === undefined) return;
    if (!query.meta?.holdsTypedText) query.setState({ data: undefined });
    recheckPerson();
  });

export const trpc = createTRPCReact<AppRouter>({
  overrides: {
    useMutation: {
      // A mutation can affect any screen, and reloading is cheap, so each success invalidates every tRPC query.
      async onSuccess({ originalFn }) {
        await originalFn();
        await reloadQueries();
      },
    },
  },
});

queryClient().setMutationDefaults(anyTrpcKey, {
  onError(error) {
    showErrorToast(error);
    // A mutation whose answer was lost may have taken effect. These two refusals show that the screen is out of date.
    const isOutdated = ['CONFLICT', 'FORBIDDEN'].includes(getErrorCode(error) ?? '');
    if (!wasRefused(error) || isOutdated) void reloadQueries();
  },
});

function createLink(waitMs?: number): TRPCLink<AppRouter> {
  return httpBatchLink<AppRouter>({
    url: trpcPath,
    maxItems: 20,
    // Queries are sent as POST because proxies log URLs, and an inbox search can contain a name or an email address.
    methodOverride: 'POST',
    // Asking who is signed in must also work when that has changed.
    headers: ({ opList }) => ({
      ...(opList.every(({ path }) => path === 'team.me') ? {} : getPersonHeaders()),
      [knownTagsHeader]: listKnownTags(opList),
    }),
    async fetch(url, options) {
      const signal = deadlineFor(options?.body as string | undefined, waitMs);
      const sentAt = performance.now();
      const response = await fetch(url, { ...options, credentials: 'include', signal });
      if (response.status === 401) markSignedOut(sentAt);
      if (response.ok) return response;
      // tRPC answers a batch with an array. Anything else comes from a proxy, or from a check that runs before tRPC.
      const text = await response.clone().text();
      if (text.startsWith('[')) return response;
      const isForPerson = personHeader in (options?.headers ?? {});
      if (response.status === 403 && isForPerson) recheckPerson();
      throw new RequestError(response.status, text);
    },
  });
}

export const trpcClient = trpc.createClient({
  links: [
    knownAnswersLink,
    splitLink({
      condition: ({ context }) => context.isSlow === true,
      true: createLink(slowWaitMs),
      false: createLink(),
    }),
  ],
});

/** These options give a call `slowWaitMs` to answer. */
export const slowCallOptions = { trpc: { context: { isSlow: true } } };

/** These options send a mutation once more if its answer was lost. Use them where a repeat changes nothing. */
export const repeatOnceOptions = {
  retry: (count: number, error: unknown): boolean => count < 1 && !wasRefused(error),
  onMutate: dismissErrorToast,
};

/** These options repeat a query that got no answer, so that its screen catches up after a network cut. */
export const untilAnsweredOptions = {
  refetchInterval: (query: QueryState): number | false => gotNoAnswer(query) && retryEveryMs,
};

/** These options keep a query fresh, for data that changes while the operator is looking at it. */
export const liveQueryOptions = {
  staleTime: 0,
  refetchOnMount: true,
  refetchOnWindowFocus: true,
  refetchInterval: (query: QueryState): number => (gotNoAnswer(query) ? retryEveryMs : 30_000),
} as const;
