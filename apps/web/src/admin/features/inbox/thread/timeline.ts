import type { MessagePageData } from '@postern/contracts/inbox';
import type { ThreadEntry } from '@postern/contracts/thread';

/** A line is a typed note or an event. */
export type Line = MessagePageData['notes'][number];

type TimelineItem = { readonly key: string; readonly date: string } & (
  | { readonly kind: 'mail'; readonly entry: ThreadEntry }
  | { readonly kind: 'note'; readonly note: Line }
  | { readonly kind: 'events'; readonly events: Line[] }
);

/**
 * Puts what followed the first message in time order, with each run of events as one item. Notes and events are all
 * loaded, but mail comes in pages. Those from before the oldest loaded mail wait with the earlier mail, or they would
 * stand in the wrong place.
 */
export function buildTimeline({
  thread,
  notes,
  history,
  earlierCount,
}: Pick<MessagePageData, 'thread' | 'notes' | 'history' | 'earlierCount'>): {
  items: TimelineItem[];
  /** Counts the mails and notes that are not among the items. */
  hiddenCount: number;
} {
  const start = earlierCount > 0 ? (thread[0]?.date ?? '') : '';
  const isShown = ({ date }: Line): boolean => date >= start;
  const shownNotes = notes.filter(isShown);
  const unsorted: TimelineItem[] = [
    ...thread.map((entry) => ({ kind: 'mail' as const, key: `mail-${entry.id}`, date: entry.date, entry })),
    ...shownNotes.map((note) => ({ kind: 'note' as const, key: `note-${note.id}`, date: note.date, note })),
    ...history
      .filter(isShown)
      .map((line) => ({ kind: 'events' as const, key: `event-${line.id}`, date: line.date, events: [line] })),
  ];
  const items: TimelineItem[] = [];
  // The sort is stable, so a mail comes before the events that it caused in the same moment.
  for (const item of unsorted.sort((a, b) => Date.parse(a.date) - Date.parse(b.date))) {
    const last = items.at(-1);
    if (item.kind === 'events' && last?.kind === 'events') last.events.push(...item.events);
    else items.push(item);
  }
  return { items, hiddenCount: earlierCount + notes.length - shownNotes.length };
}

/**
 * Gives the line that stands for a folded run of events: its last change of status, reason for losing or move to the
 * room, or else its last line. This goes by the words, because earlier releases stored nothing else.
 */
export function pickHeadline(events: readonly Line[]): Line[] {
  const moves = events.filter(({ text }) =>
    /^(?:Moved|We moved|Undid the move|Restored from|Lost because:) /.test(text),
  );
  return (moves.length > 0 ? moves : events).slice(-1);
}
