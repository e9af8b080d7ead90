import type { Value, Values } from '@postern/content/field';
import { withRowIds } from '@postern/content/row-ids';
import { FileProblem } from '@postern/lead-import/file-problem';
import type { Row } from '../formats/csv-file';
import { isSpellingOf, readDay } from '../formats/row-dates';
import { readItem, type ListTable } from '../formats/tables';

export interface MatchedRow {
  readonly line: number;
  readonly values: Values;
  /** The id is that of the item that the row stands for, or the one that a new item gets. */
  readonly itemId: Value | undefined;
  /** The row has no id, and differs from this item in one cell. */
  readonly corrected?: Values;
}

type Test = (row: Values, item: Values) => boolean;

/** A word processor changes quotes, dashes and spaces unasked, and that makes no other entry. */
const fold = (value: Value | undefined): string =>
  [value ?? '']
    .flat()
    .map((part) => (typeof part === 'string' ? part : ''))
    .join(' ')
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\p{Pd}/gu, '-')
    .replace(/\s+/g, ' ')
    .toLowerCase();

function agrees(row: Values, item: Values, column: string): boolean {
  if (!(column in row) || row[column] === item[column]) return true;
  const written = fold(row[column]);
  const stored = fold(item[column]);
  return written === stored || (column === 'date' && isSpellingOf(written ?? '', stored ?? ''));
}

const fillsInCve: Test = (row, item) =>
  item.cve === '' && ['kind', 'title', 'date'].every((column) => agrees(row, item, column));

const correctsOneCell: Test = (row, item) => {
  const columns = Object.keys(row).filter((column) => column !== 'id');
  const same = columns.filter((column) => agrees(row, item, column));
  return same.length === columns.length - 1 && same.filter((column) => fold(row[column])).length >= 2;
};

function requireDistinctIds(rows: readonly Row<string>[]): void {
  const lines = new Map<string, number>();
  for (const {
    cells: { id },
    line,
  } of rows) {
    if (!id) continue;
    if (lines.has(id))
      throw new FileProblem(`Line ${lines.get(id)} has the id "${id}" too. Leave a new row's id empty`, line);
    lines.set(id, line);
  }
}

/**
 * Finds the item that each row stands for.
 * @param seen the items that the folder held before
 * @param stored the items on the site
 */
export function matchRows(
  { identities }: ListTable,
  given: readonly Row<string>[],
  seen: readonly Values[],
  stored: readonly Values[],
): MatchedRow[] {
  requireDistinctIds(given);
  const rows = given.map(readItem);
  const known = [...seen, ...stored];
  const matches = new Map<Values, Values>();
  const takenIds = new Set<Value | undefined>();
  function pair(test: Test): void {
    let free = known.filter(({ id }) => !takenIds.has(id));
    for (const row of rows.filter((one) => !matches.has(one))) {
      const item = free.find((one) => test(row, one));
      if (!item) continue;
      matches.set(row, item);
      takenIds.add(item.id);
      free = free.filter(({ id }) => id !== item.id);
    }
  }
  pair((row, item) => row.id === item.id);
  for (const columns of identities) pair((row, item) => columns.every((column) => agrees(row, item, column)));
  pair(fillsInCve);

  // A file of new rows alone must replace nothing. So a row is a correction only if the file then names every item.
  const unnamed = seen.filter(({ id }) => !takenIds.has(id));
  const findCorrections = (item: Values): Values[] =>
    rows.filter((row) => !row.id && !matches.has(row) && correctsOneCell(row, item));
  const corrections = new Map(
    unnamed.flatMap((item) => {
      const [row, another] = findCorrections(item);
      return row && !another ? [[row, item] as const] : [];
    }),
  );
  if (matches.size === 0 || corrections.size < unnamed.length) corrections.clear();

  const read = rows.map((row, index) => {
    const line = given[index]?.line ?? 0;
    const item = matches.get(row) ?? corrections.get(row);
    const days = known.filter(({ id }) => id === item?.id).map(({ date }) => date as string);
    const date = 'date' in row && { date: readDay(row.date as string, days, line) };
    return {
      line,
      item,
      corrected: corrections.get(row),
      values: { ...row, ...date, id: row.id || item?.id },
    };
  });
  const withIds = withRowIds([...read.map(({ values }) => values), ...known.map(({ id }) => ({ id }))]);
  return read.map(({ line, item, corrected, values }, index) => {
    const id = withIds[index]?.id;
    return { line, corrected, itemId: item?.id ?? id, values: { ...values, id } };
  });
}

/**
 * Lays a file's rows over a list. An item that no row stands for stays. The rows keep their order, in the places of the
 * items that they stand for and then at the end.
 */
export function layRowsOver(items: readonly Values[], rows: readonly MatchedRow[]): Values[] {
  const itemsById = new Map(items.map((item) => [item.id, item]));
  const namedIds = new Set(rows.map(({ itemId }) => itemId));
  const waiting = rows.map(({ itemId, values }) => ({ ...itemsById.get(itemId), ...values }));
  return [...items.flatMap((item) => (namedIds.has(item.id) ? waiting.splice(0, 1) : [item])), ...waiting];
}
