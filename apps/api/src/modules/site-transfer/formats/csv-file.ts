import { delimiters, escapeFormula, parseRows } from '@postern/lead-import/csv-rows';
import { FileProblem } from '@postern/lead-import/file-problem';
import { formatCsvHeader, formatCsvRows } from '../../../platform/csv';
import { findName } from './problems';

export interface Table<Column extends string> {
  readonly columns: readonly Column[];
  /** The header must name these. */
  readonly required: readonly Column[];
}

export interface Row<Column extends string> {
  readonly line: number;
  /** A column that the file does not have is missing here too. */
  readonly cells: Readonly<Partial<Record<Column, string>>>;
}

export function formatTable(
  columns: readonly string[],
  rows: readonly Readonly<Record<string, string>>[],
): string {
  const escaped = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([column, cell]) => [column, escapeFormula(cell)])),
  );
  return formatCsvHeader(columns) + formatCsvRows(columns, escaped);
}

/** The header is the first line that names the required columns, so a title may stand above it. */
function findHeader(
  lines: readonly string[],
  { columns, required }: Table<string>,
): { index: number; delimiter: string } {
  for (const [index, line] of lines.entries()) {
    const [best] = delimiters
      .map((delimiter) => ({
        delimiter,
        names: line.split(delimiter).flatMap((cell) => findName(columns, cell) ?? []),
      }))
      .sort((one, other) => other.names.length - one.names.length);
    if (best && required.every((name) => best.names.includes(name)))
      return { index, delimiter: best.delimiter };
  }
  throw new FileProblem(
    `There is no header with the columns ${required.join(', ')}. Start the file with: ${columns.join(',')}`,
  );
}

/** Reads a table as a spreadsheet saves it. The text must have plain line feeds. */
export function readTable<Column extends string>(
  text: string,
  table: Table<Column>,
): { rows: Row<Column>[]; ignoredColumns: string[] } {
  const lines = text.split('\n');
  const fence = lines.findIndex((line) => /^\s*(```|~~~)[\w`~ ,;\t]*$/.test(line));
  if (fence >= 0)
    throw new FileProblem('This line is a Markdown fence, and not part of a table. Delete it', fence + 1);
  const { index, delimiter } = findHeader(lines, table);
  const [header, ...records] = parseRows(lines.slice(index).join('\n'), delimiter, index + 1).rows;
  const titles = header?.cells ?? [];
  const columns = titles.map((title) => findName(table.columns, title));
  const repeated = columns.find((column, position) => column && columns.indexOf(column) !== position);
  if (repeated) throw new FileProblem(`The column "${repeated}" is there twice`, index + 1);
  const isData = ({ cells }: { cells: string[] }): boolean =>
    cells.some(Boolean) && cells.join() !== titles.join();
  const rows = records.filter(isData).map(({ line, cells }) => {
    if (cells.slice(titles.length).some(Boolean))
      throw new FileProblem(
        'This row has more cells than the header. Put quotes around a cell that holds the separator',
        line,
      );
    const named = columns.flatMap((column, position) => (column ? [[column, cells[position] ?? '']] : []));
    return { line, cells: Object.fromEntries(named) as Row<Column>['cells'] };
  });
  return { rows, ignoredColumns: titles.filter((title, position) => title && !columns[position]) };
}
