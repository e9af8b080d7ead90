// This is the three-way merge behind every form that edits something stored.
import { isList, isValues } from './field';
import { isSame, type Path } from './patch';

export type Side = 'mine' | 'stored';

export interface Edit<Fields> {
  /** A field that is left out stays as it is stored. */
  readonly mine: Partial<Fields>;
  /** The person saw these values before they changed them. A field that is left out is not compared. */
  readonly seen?: Partial<Fields>;
  /** The form sent these since, and got no answer. One that turns out to be stored counts as seen. */
  readonly sent?: Partial<Fields>[];
}

/** Both sides changed one thing in different ways. A side that removed a list's item has undefined. */
export interface Clash {
  /** A position in the path is the one that the item had in what was seen. */
  readonly path: Path;
  readonly mine: unknown;
  readonly stored: unknown;
}

interface Outcome {
  readonly winner: Side;
  readonly clashes: Clash[];
}

type List = readonly unknown[];

/** Gives, for each item that was seen, its position in a later list. A removed item has none. */
type Positions = readonly (number | undefined)[];

/** Gives each field of an item that is filled in, with its value. */
function listTraits(item: unknown): string[] {
  const filled = Object.entries(isValues(item) ? item : {}).filter(([, part]) =>
    isList(part) ? part.length > 0 : part,
  );
  return filled.map((entry) => JSON.stringify(entry));
}

/** Gives the share of an item's filled fields that a later form of it still has. For a plain text it is NaN. */
function measureLikeness(seen: unknown, item: unknown): number {
  const traits = listTraits(seen);
  return listTraits(item).filter((trait) => traits.includes(trait)).length / traits.length;
}

/**
 * Most items have no id, so this also finds each again as it was, as `expected` has it, by a field that no other item
 * shares, or else by its place after its neighbor.
 */
function findItems(seen: List, list: List, expected: List = []): Positions {
  const positions: (number | undefined)[] = seen.map(() => undefined);
  const origins = new Map<number, number>();

  function pair(keysOfSeen: readonly string[][], keysOfList: readonly string[][], mustBeSole = false): void {
    const candidates = new Map<string, number[]>();
    for (let position = list.length - 1; position >= 0; position--) {
      for (const key of origins.has(position) ? [] : (keysOfList[position] ?? []))
        if (!candidates.get(key)?.push(position)) candidates.set(key, [position]);
    }
    const counts = new Map<string, number>();
    const open = [...seen.keys()].filter((index) => positions[index] === undefined);
    for (const key of open.flatMap((index) => keysOfSeen[index] ?? []))
      counts.set(key, (counts.get(key) ?? 0) + 1);
    const isSole = (key: string): boolean => counts.get(key) === 1 && candidates.get(key)?.length === 1;
    for (const index of open) {
      const position = keysOfSeen[index]
        ?.filter((key) => !mustBeSole || isSole(key))
        .map((key) => candidates.get(key)?.pop())
        .find((found) => found !== undefined && !origins.has(found));
      positions[index] = position;
      if (position !== undefined) origins.set(position, index);
    }
  }

  function nameNeighbors(items: List, originOf: (index: number) => number | undefined): string[][] {
    let neighbor: number | undefined;
    return items.map((_, index) => [String((neighbor = originOf(index) ?? neighbor))]);
  }

  const asWholes = (items: List): string[][] => items.map((item) => [JSON.stringify(item)]);
  const asIds = (items: List): string[][] =>
    items.map((item) => (isValues(item) && item.id ? [JSON.stringify(item.id)] : []));
  pair(asIds(seen), asIds(list), true);
  // The other ways are most of the work for a list of 1,000 publications, whose rows all have ids.
  if (origins.size === Math.min(seen.length, list.length)) return positions;
  pair(asWholes(seen), asWholes(list));
  pair(asWholes(expected), asWholes(list));
  pair(seen.map(listTraits), list.map(listTraits), true);
  pair(
    nameNeighbors(seen, (index) => (positions[index] === undefined ? undefined : index)),
    nameNeighbors(list, (position) => origins.get(position)),
  );
  return positions;
}

/** Two items change places if either side swapped them. Gives undefined if no order can satisfy both sides. */
function mergeOrder(items: readonly number[], sides: readonly Positions[]): number[] | undefined {
  const isSwapped = (first: number, second: number): boolean =>
    sides.some((positions) => (positions[first] ?? 0) > (positions[second] ?? 0));
  const moved = sides.filter((positions) => !isSame(sortBy(items, positions), items));
  if (moved.length < 2) return moved[0] ? sortBy(items, moved[0]) : [...items];
  const places: number[] = [];
  for (const item of items) {
    const precedes = (other: number): boolean =>
      other < item ? !isSwapped(other, item) : isSwapped(item, other);
    places[item] = items.filter(precedes).length;
  }
  return new Set(items.map((item) => places[item])).size === items.length ? sortBy(items, places) : undefined;
}

function sortBy(items: readonly number[], positions: Positions): number[] {
  return [...items].sort((one, other) => (positions[one] ?? 0) - (positions[other] ?? 0));
}

function mergeLists(seen: List, lists: Record<Side, List>, path: Path, outcome: Outcome): unknown[] {
  const inMine = findItems(seen, lists.mine);
  const expected = inMine.map((position) => lists.mine[position ?? -1]);
  const positions = { mine: inMine, stored: findItems(seen, lists.stored, expected) };
  const itemOf = (side: Side, index: number): unknown => lists[side][positions[side][index] ?? -1];
  const merged = seen.map((item, index) =>
    mergeValues(item, itemOf('mine', index), itemOf('stored', index), [...path, index], outcome),
  );
  const isInBoth = (index: number): boolean =>
    positions.mine[index] !== undefined && positions.stored[index] !== undefined;
  const inBoth = [...seen.keys()].filter(isInBoth);
  const order = mergeOrder(inBoth, [positions.mine, positions.stored]);
  if (!order) outcome.clashes.push({ path, ...lists });

  // An item that only one side has goes before the item that follows it there, or to the end.
  const inserted = new Map<number | 'end', unknown[]>();
  const seenKeys = new Set(seen.map((item) => JSON.stringify(item)));
  const news = new Set(merged.map((item) => JSON.stringify(item)).filter((key) => !seenKeys.has(key)));
  for (const side of ['stored', 'mine'] as const) {
    const origins = new Map(positions[side].map((position, index) => [position, index]));
    let waiting: unknown[] = [];
    const insertBefore = (next: number | 'end'): void => {
      inserted.set(next, [...(inserted.get(next) ?? []), ...waiting]);
      waiting = [];
    };
    for (const [position, item] of lists[side].entries()) {
      const origin = origins.get(position);
      if (origin === undefined) {
        const key = JSON.stringify(item);
        // What both sides have added is added once.
        if (side === 'stored' || !news.has(key)) waiting.push(item);
        if (side === 'stored') news.add(key);
      } else if (isInBoth(origin)) insertBefore(origin);
      else if (merged[origin] !== undefined) waiting.push(merged[origin]);
    }
    insertBefore('end');
  }
  const sorted = order ?? sortBy(inBoth, positions[outcome.winner]);
  return [
    ...sorted.flatMap((index) => [...(inserted.get(index) ?? []), merged[index]]),
    ...(inserted.get('end') ?? []),
  ];
}

function mergeValues(seen: unknown, mine: unknown, stored: unknown, path: Path, outcome: Outcome): unknown {
  if (isSame(mine, seen) || isSame(mine, stored)) return stored;
  if (isSame(stored, seen)) return mine;
  if (isList(seen) && isList(mine) && isList(stored))
    return mergeLists(seen, { mine, stored }, path, outcome);
  const isItem = typeof path.at(-1) === 'number';
  // An item with nothing of the old one is a new one in its place, so removing the old one is no clash with it.
  const isRemoved = mine === undefined || stored === undefined;
  if (isItem && isRemoved && measureLikeness(seen, mine ?? stored) === 0) return mine ?? stored;
  // A mostly rewritten item may be a new one too, so the other side's edit is not mixed into it.
  const isReplaced = isItem && [mine, stored].some((item) => measureLikeness(seen, item) < 0.5);
  if (isValues(seen) && isValues(mine) && isValues(stored) && !isReplaced) {
    const parts = Object.keys({ ...stored, ...mine }).map((name) => [
      name,
      mergeValues(seen[name], mine[name], stored[name], [...path, name], outcome),
    ]);
    return Object.fromEntries(parts);
  }
  outcome.clashes.push({ path, mine, stored });
  return outcome.winner === 'mine' ? mine : stored;
}

/** Says whether `stored` already holds all that a change from `seen` to `sent` would do. */
function wasStored(seen: unknown, sent: unknown, stored: unknown): boolean {
  if (sent === undefined || isSame(sent, seen)) return false;
  return isSame(mergeValues(seen, sent, stored, [], { winner: 'mine', clashes: [] }), stored);
}

/** Lays what a person changed over what is stored now. Where the two clash, the value has the winner's side. */
export function merge<Fields extends object>(
  edit: Edit<Fields>,
  stored: Fields,
  winner: Side = 'mine',
): { value: Fields; clashes: Clash[] } {
  const outcome: Outcome = { winner, clashes: [] };
  const value = { ...stored };
  for (const name of Object.keys(edit.mine) as (keyof Fields & string)[]) {
    const mine = edit.mine[name];
    if (mine === undefined) continue;
    const seen = edit.seen?.[name] === undefined ? stored[name] : edit.seen[name];
    const own = edit.sent?.filter((sent) => wasStored(seen, sent[name], stored[name])).at(-1);
    const merged = mergeValues(own ? own[name] : seen, mine, stored[name], [name], outcome);
    Object.assign(value, { [name]: merged });
  }
  return { value, clashes: outcome.clashes };
}
