import { CsvError, parse, type Info } from 'csv-parse/sync';
import { formatCsvHeader, formatCsvRows } from '../../../platform/csv';
import { FileProblem, findName } from './problems';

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

const delimiters = [',', ';', '\t'];

/** A spreadsheet would run a cell that starts like this. One apostrophe is put in front, and taken off when reading. */
const formulaStart = /^'*[=+\-@＝＋－＠]/;

export function formatTable(
  columns: readonly string[],
  rows: readonly Readonly<Record<string, string>>[],
): string {
  const escape = (cell: string): string => (formulaStart.test(cell) ? `'${cell}` : cell);
  const escaped = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([column, cell]) => [column, escape(cell)])),
  );
  return formatCsvHeader(columns) + formatCsvRows(columns, escaped);
}

function unescape(cell: string): string {
  return cell.startsWith("'") && formulaStart.test(cell) ? cell.slice(1) : cell;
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

function parseRecords(
  text: string,
  delimiter: string,
  firstLine: number,
): { line: number; cells: string[] }[] {
  let nextLine = firstLine;
  try {
    const records: { line: number; cells: string[] }[] = [];
    const collect = (cells: string[], { lines }: Info): null => {
      records.push({ line: nextLine, cells: cells.map((cell) => unescape(cell.trim())) });
      nextLine = firstLine + lines;
      return null;
    };
    parse(text, { delimiter, trim: true, relax_column_count: true, relax_quotes: true, on_record: collect });
    return records;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new FileProblem('A quoted cell is not closed, or has text after its closing quote', nextLine);
  }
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
  const [header, ...records] = parseRecords(lines.slice(index).join('\n'), delimiter, index + 1);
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
