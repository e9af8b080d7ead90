import {
  associationFields,
  fieldLabels,
  fieldsByKind,
  repeatableFields,
  type Field,
  type Format,
  type TableKind,
} from '../fields';
import { simplifyName } from '../names';
import { quote, type Remarks } from '../remarks';
import { guessFields, guessFormat, guessKind, rankHeader } from '../table/headers';
import type { Table } from '../table/table';

export interface Column {
  readonly header: string;
  /** The field is null if the column is left out. */
  readonly field: Field | null;
  readonly sample: string;
}

export interface ColumnChoices {
  readonly kind?: TableKind;
  /** Holds a field, or null to leave the column out, by the column's index. The other columns keep their guess. */
  readonly columns?: Readonly<Record<number, Field | null>>;
}

export interface Layout {
  readonly format: Format;
  readonly kind: TableKind;
  readonly columns: readonly Column[];
  /** Lists the indexes of each field's columns, with the one that counts most first. */
  readonly indexes: ReadonlyMap<Field, readonly number[]>;
}

export function mapColumns(table: Table, choices: ColumnChoices, remarks: Remarks): Layout {
  const width = Math.max(table.header.cells.length, table.samples.findLastIndex(Boolean) + 1);
  const headers = Array.from({ length: width }, (_, index) => table.header.cells[index] ?? '');
  const place = { file: table.name, line: table.header.line };
  const format = guessFormat(headers);
  const kind = choices.kind ?? guessKind(headers, format);
  const guesses = guessFields(headers, kind);

  const candidates = headers.map((header, index) => {
    const chosen = choices.columns?.[index];
    // `Contacts` can also be the header of a count.
    const isCount = guesses[index] === 'person' && /^\d+$/.test(table.samples[index] ?? '');
    const field = chosen === undefined && !isCount ? guesses[index] : chosen;
    // A column that is empty throughout gives way to one that has values.
    const rank = chosen ? -1 : rankHeader(header) + (table.samples[index] ? 0 : 1000);
    return { header, index, field, rank, name: simplifyName(header) };
  });
  const indexes = new Map<Field, number[]>();
  for (const field of fieldsByKind[kind]) {
    const found = candidates
      .filter((candidate) => candidate.field === field)
      .sort((one, other) => one.rank - other.rank || one.name.localeCompare(other.name, 'en'));
    const [first, second] = found;
    if (!first) continue;
    const isRepeatable =
      repeatableFields.includes(field) || (format === 'hubspot' && associationFields.includes(field));
    indexes.set(field, isRepeatable ? found.map(({ index }) => index) : [first.index]);
    if (!isRepeatable && second?.rank === first.rank && table.samples[second.index])
      remarks.refuse(
        place,
        `The columns ${quote(first.header)} and ${quote(second.header)} both give "${fieldLabels[field]}". Leave one out`,
      );
  }

  const columns = candidates.map(({ header, index, field }) => ({
    header,
    field: field && indexes.get(field)?.includes(index) ? field : null,
    sample: table.samples[index] ?? '',
  }));
  // Words such as Remarks or Details only suggest notes, and their text is shown to the whole team.
  for (const [index, { header, field, sample }] of columns.entries())
    if (field === 'notes' && sample && !choices.columns?.[index] && !/note|description/i.test(header))
      remarks.notice(place, `The column ${quote(header)} is added to the notes`);
  return { format, kind, columns, indexes };
}
