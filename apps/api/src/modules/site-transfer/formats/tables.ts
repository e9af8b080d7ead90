import type { Values } from '@postern/content/field';
import { publicationKinds } from '@postern/content/schema/firm';
import { severities } from '@postern/content/schema/sample-report';
import { formatTable, type Row, type Table } from './csv-file';
import { findName } from './problems';
import { tidyDay } from './row-dates';

/** Describes a section whose list is a CSV file. The list's field has the section's name. */
export interface ListTable extends Table<string> {
  /** These columns hold a list. The text is what an export puts between its items. */
  readonly separators: Readonly<Record<string, string>>;
  /** A row without a known id stands for the item that agrees with it in all columns of one of these sets, tried in order. */
  readonly identities: readonly (readonly string[])[];
}

export const redirectTable = { columns: ['from', 'to'], required: ['from', 'to'] } as const;

export const listTables = {
  people: {
    columns: ['name', 'role', 'bio', 'photo', 'links', 'id'],
    required: ['name'],
    separators: { links: ' ' },
    identities: [['name']],
  },
  publications: {
    columns: ['kind', 'title', 'date', 'url', 'cve', 'vendor', 'severity', 'authors', 'tags', 'id'],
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

function readCell(column: string, cell: string): string | string[] {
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
      return tidyDay(cell);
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

/** A date that cannot be read by itself stays as it is written, until the row's item is known. */
export function readItem({ cells }: Row<string>): Values {
  return Object.fromEntries(
    Object.entries(cells).map(([column, cell = '']) => [column, readCell(column, cell)]),
  );
}
