import type { MessagePageData } from '@postern/contracts/inbox';
import type { ThreadEntry, ThreadPage } from '@postern/contracts/thread';
import { useMutation, useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { getQueryKey } from '@trpc/react-query';
import { liveQueryOptions, trpc, trpcClient } from '../../../shared/trpc';
import { showErrorToast } from '../../../shared/trpc-errors';

const detailsKey = (id: number): readonly unknown[] => getQueryKey(trpc.inbox.details, { id }, 'query');

const isBefore = (entry: ThreadEntry, other: ThreadEntry): boolean =>
  entry.date === other.date ? entry.id < other.id : entry.date < other.date;

export function fetchEntriesBefore(id: number, entry: ThreadEntry | undefined): Promise<ThreadPage> {
  return trpcClient.thread.entries.query({ id, cursor: entry && { id: entry.id, date: entry.date } });
}

/** With `oldest`, the entries before that one stay folded. */
function prepend(details: MessagePageData, page: ThreadPage, oldest?: ThreadEntry): MessagePageData {
  const added = page.thread.filter((entry) => !oldest || !isBefore(entry, oldest));
  const files = page.files.filter(({ entryId }) => added.some(({ id }) => id === entryId));
  return {
    ...details,
    thread: [...added, ...details.thread],
    files: [...files, ...details.files],
    earlierCount: page.earlierCount + page.thread.length - added.length,
  };
}

export const listWaitingCopies = (thread: readonly ThreadEntry[]): ThreadEntry['recipients'] =>
  thread.flatMap(({ recipients }) => recipients.filter(({ state }) => state === 'waiting'));

function choosePollMs(details: MessagePageData | undefined): number | undefined {
  const waiting = listWaitingCopies(details?.thread ?? []);
  if (waiting.length === 0) return undefined;
  // A first attempt usually ends within a second. After an error, a copy may wait for hours.
  return waiting.some(({ error }) => !error) ? 1000 : 2000;
}

/**
 * Loads a message's page. Each reload reaches back to the oldest entry on screen and replaces all at once, so that no
 * entry falls between two pages when one arrives or goes.
 * @param isReading the first load marks the message as read
 */
export function useDetails(id: number, isReading = false): UseQueryResult<MessagePageData> {
  const queryClient = useQueryClient();
  return useQuery({
    ...liveQueryOptions,
    queryKey: detailsKey(id),
    async queryFn() {
      const marksRead = isReading && !queryClient.getQueryData(detailsKey(id));
      let details = await trpcClient.inbox.details.query({ id, marksRead });
      if (marksRead) void queryClient.invalidateQueries({ queryKey: getQueryKey(trpc.inbox.summary) });
      for (;;) {
        const oldest = queryClient.getQueryData<MessagePageData>(detailsKey(id))?.thread[0];
        const [first] = details.thread;
        if (!oldest || !first || details.earlierCount === 0 || !isBefore(oldest, first)) return details;
        details = prepend(details, await fetchEntriesBefore(details.message.id, first), oldest);
        if (details.thread[0] === first) return details;
      }
    },
    retry: false,
    gcTime: 0,
    refetchInterval: (query) => choosePollMs(query.state.data) ?? liveQueryOptions.refetchInterval(query),
  });
}

/** Adds one page of earlier entries to what `useDetails` holds. */
export function useEarlierEntries({ message, thread: [first] }: MessagePageData): {
  isLoading: boolean;
  load: () => void;
} {
  const queryClient = useQueryClient();
  const { isPending, mutate } = useMutation({
    async mutationFn() {
      const page = await fetchEntriesBefore(message.id, first);
      // The page of a lead that was merged is kept under the id that it had.
      queryClient.setQueriesData<MessagePageData>({ queryKey: getQueryKey(trpc.inbox.details) }, (details) =>
        details && details.thread[0]?.id === first?.id ? prepend(details, page) : undefined,
      );
    },
    onError: showErrorToast,
  });
  return { isLoading: isPending, load: () => mutate() };
}
