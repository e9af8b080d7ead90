import { parsePostDate } from '@postern/blog-import/dates';
import type { Values } from '@postern/content/field';
import { publicationKinds } from '@postern/content/schema/firm';
import { severities } from '@postern/content/schema/sample-report';
import { truncate } from '@postern/contracts/text';
import { formatTable, type Row, type Table } from './csv-file';
import { FileProblem, findName } from './problems';

/** Describes a section whose list is a CSV file. The list's field has the section's name. */
export interface ListTable extends Table<string> {
  /** These columns hold a list. The text is what an export puts between its items. */
  readonly separators: Readonly<Record<string, string>>;
  /** A row stands for the stored item that agrees with it in all columns of one of these sets. The first set is tried first. */
  readonly identities: readonly (readonly string[])[];
}

export const redirectTable = { columns: ['from', 'to'], required: ['from', 'to'] } as const;

export const listTables = {
  people: {
    columns: ['name', 'role', 'bio', 'photo', 'links'],
    required: ['name'],
    separators: { links: ' ' },
    identities: [['name']],
  },
  publications: {
    columns: ['kind', 'title', 'date', 'url', 'cve', 'vendor', 'severity', 'authors', 'tags'],
    required: ['kind', 'title', 'date'],
    separators: { tags: ', ' },
    // The same talk can be given twice, and several advisories can share a title and a day.
    identities: [
      ['kind', 'title', 'date', 'cve', 'url'],
      ['kind', 'title', 'date', 'cve'],
      ['kind', 'title', 'cve', 'vendor', 'url'],
    ],
  },
} as const satisfies Record<string, ListTable>;

export function formatList({ columns, separators }: ListTable, items: readonly Values[]): string {
  const rows = items.map((item) =>
    Object.fromEntries(
      columns.map((column) => [column, [item[column] as string | string[]].flat().join(separators[column])]),
    ),
  );
  // Few firms tag their publications, so that column is written only where it is used.
  return formatTable(
    columns.filter((column) => column !== 'tags' || rows.some((row) => row.tags)),
    rows,
  );
}

function readDay(written: string, line: number): string {
  if (written === '') return '';
  const date = parsePostDate(written, 'UTC', 'UTC');
  if ('cause' in date)
    throw new FileProblem(`The date "${truncate(written, 40)}" ${date.cause}. Write it as YYYY-MM-DD`, line);
  return [date.day.year, date.day.month, date.day.day].map((part) => String(part).padStart(2, '0')).join('-');
}

function readCell(column: string, cell: string, line: number): string | string[] {
  switch (column) {
    case 'kind':
      return (
        findName(
          publicationKinds,
          cell
            .replace(/^public\s+/i, '')
            .replace(/ies$/i, 'y')
            .replace(/s$/i, ''),
        ) ?? cell
      );
    case 'severity':
      return findName(severities, cell) ?? cell;
    case 'date':
      return readDay(cell, line);
    case 'links':
      return cell.split(/[,;]?\s+|[,;](?=https?:)/).filter(Boolean);
    case 'tags':
      return cell
        .split(/[,;]/)
        .map((tag) => tag.trim())
        .filter(Boolean);
    default:
      return cell;
  }
}

export function readItem({ cells, line }: Row<string>): Values {
  return Object.fromEntries(
    Object.entries(cells).map(([column, cell = '']) => [column, readCell(column, cell, line)]),
  );
}

/**
 * Lays a file's rows over the stored items. An item that no row stands for stays. The rows keep their order, in the
 * places of the items that they stand for and then at the end.
 * @returns each item, with the index of its row if it has one
 */
export function mergeItems(
  { identities }: ListTable,
  stored: readonly Values[],
  rows: readonly Values[],
): { item: Values; row?: number }[] {
  const matches = new Map<number, Values>();
  const matched = new Set<Values>();
  const fold = (item: Values, column: string): string =>
    ((item[column] ?? '') as string).replace(/\s+/g, ' ').toLowerCase();
  for (const columns of identities) {
    for (const [index, row] of rows.entries()) {
      const agrees = (item: Values): boolean =>
        columns.every((column) => !(column in row) || fold(item, column) === fold(row, column));
      const match = matches.has(index)
        ? undefined
        : stored.find((item) => !matched.has(item) && agrees(item));
      if (!match) continue;
      matches.set(index, match);
      matched.add(match);
    }
  }
  const waiting = rows.map((row, index) => ({ item: { ...matches.get(index), ...row }, row: index }));
  return [...stored.flatMap((item) => (matched.has(item) ? waiting.splice(0, 1) : [{ item }])), ...waiting];
}
