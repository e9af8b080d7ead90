import type { Message } from '@postern/contracts/inbox';
import { useEffect, useRef, type RefObject } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { inPlace } from '../../../../shared/use-route-change';
import type { PagedQuery } from '../../../shared/pagination';

/** The list's URL gets this hash when a row is opened. The position serves once the message has left the list. */
export function formatRowHash(index: number, id: number): string {
  return `#row-${index + 1}-message-${id}`;
}

/** Returns to the row that the URL's hash names. After a reload, it first loads the pages that lead up to it. */
export function useOpenedRow(
  listRef: RefObject<HTMLElement | null>,
  messages: readonly Message[],
  { hasNextPage, isFetching, isError, fetchNextPage }: PagedQuery & { isFetching: boolean; isError: boolean },
): void {
  const { hash, search } = useLocation();
  const navigate = useNavigate();
  const focusedLink = useRef<HTMLElement>(undefined);
  useEffect(() => {
    const [position, id] = /^#row-(\d+)-message-(\d+)$/.exec(hash)?.slice(1).map(Number) ?? [];
    if (position === undefined) return;
    const foundIndex = messages.findIndex((message) => message.id === id);
    if (foundIndex < 0 && isFetching) return;
    if (foundIndex < 0 && messages.length < position && hasNextPage && !isError) return void fetchNextPage();

    const index = foundIndex < 0 ? Math.min(position, messages.length) - 1 : foundIndex;
    const link = listRef.current?.children[index]?.querySelector('a') ?? undefined;
    // Focusing scrolls to a link that is out of view. The second time, the operator may have scrolled on purpose.
    if (link !== focusedLink.current) link?.focus({ preventScroll: focusedLink.current !== undefined });
    focusedLink.current = link;
    // The cached list is shown first, and may still hold a message that was just moved.
    if (!isFetching) void navigate({ search }, { ...inPlace, replace: true });
  }, [hash, search, navigate, listRef, messages, hasNextPage, isFetching, isError, fetchNextPage]);
}
