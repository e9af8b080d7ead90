import { maxLeadImport } from '@postern/contracts/lead-import';
import { FileProblem } from './file-problem';
import { pause } from './pause';
import type { Remark } from './remarks';
import type { Row } from './table/csv-rows';
import { isNamingHeader } from './table/headers';
import { readCsv } from './table/read-csv';
import { readWorkbook, type Sheet } from './table/read-workbook';
import { Table } from './table/table';

/** A browser's `File` is one of these, and so is Node's `openAsBlob` with a name added. */
export interface LeadFile {
  readonly name: string;
  readonly size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

/** Pass this to `readLeads`, as often as the person changes their choices. */
export interface OpenedFiles {
  readonly tables: readonly Table[];
  readonly problems: readonly Remark[];
  readonly notices: readonly Remark[];
}

/** A spreadsheet can save all of its million rows, though they are empty. */
const maxLines = 1_100_000;

const megabytes = `${maxLeadImport.bytes / 1024 / 1024} MB`;

class LimitProblem extends FileProblem {}

/** Each pattern is tried on a file's first bytes. */
const otherFormats: readonly [RegExp, string][] = [
  [/^ÐÏ/, 'an old Excel file, or one that has a password'],
  [/^%PDF/, 'a PDF'],
  [/^(ï»¿)?\s*<[?!a-z]/i, 'a web page or XML'],
  [/^(ï»¿)?\s*(\[\s*)?\{\s*"/, 'JSON'],
  [/^BEGIN:VCARD/i, 'a vCard'],
  [/^(?!ÿþ|þÿ)[^\0]*\0[^\0]*\0[^\0]*\0/, 'not a table'],
];

/** Node would hold a file twice if it read it in one call. */
async function readBytes(file: LeadFile): Promise<Uint8Array> {
  const bytes = new Uint8Array(file.size);
  const step = 1024 * 1024;
  for (let start = 0; start < file.size; start += step)
    bytes.set(new Uint8Array(await file.slice(start, start + step).arrayBuffer()), start);
  return bytes;
}

class Opener {
  readonly tables: Table[] = [];
  readonly notices: Remark[] = [];
  private rowCount = 0;
  private textLength = 0;

  async open(file: LeadFile): Promise<void> {
    const bytes = await readBytes(file);
    const start = String.fromCharCode(...bytes.subarray(0, 512));
    if (start.startsWith('PK\x03\x04')) return this.openWorkbook(file.name, bytes);
    const [, format] = otherFormats.find(([pattern]) => pattern.test(start)) ?? [];
    if (format) throw new FileProblem(`This file is ${format}. Save it as CSV (UTF-8) or as a plain .xlsx`);
    const table = await this.fill(new Table(file.name, false), readCsv(bytes));
    if (table.header.cells.length === 0) throw new FileProblem('This file is empty');
    this.tables.push(table);
  }

  private async openWorkbook(file: string, bytes: Uint8Array): Promise<void> {
    const filled = new Map<Table, Sheet>();
    const leaveOut = (name: string, cause: string): void =>
      void this.notices.push({ file: name, line: null, message: `This sheet is left out, because ${cause}` });
    for (const sheet of await readWorkbook(bytes)) {
      const name = `${file} (${sheet.name})`;
      if (sheet.isHidden) leaveOut(name, 'it is hidden');
      else filled.set(await this.fill(new Table(name, true), sheet.rows), sheet);
    }
    const tables = [...filled.keys()].filter(({ header }) => header.cells.length > 0);
    const known = tables.filter(({ header }) => header.cells.some(isNamingHeader));
    const kept = known.length > 0 ? known : tables;
    for (const table of tables) {
      const merge = filled.get(table)?.merges.find(({ line }) => line > table.header.line);
      if (!kept.includes(table)) leaveOut(table.name, 'no column of it names a deal, a person or a company');
      else if (merge)
        throw new FileProblem(
          `The cells ${merge.range} are merged. Unmerge them, and fill in each row`,
          merge.line,
        );
    }
    if (!kept[0]) throw new FileProblem('This workbook is empty');
    if (kept.length === 1) kept[0].name = file;
    this.tables.push(...kept);
  }

  private async fill(table: Table, pieces: Iterable<Row[]>): Promise<Table> {
    const check = (line: number): void => {
      const rows = maxLeadImport.rows.toLocaleString('en-US');
      if (this.rowCount + table.rowCount > maxLeadImport.rows || line > maxLines)
        throw new LimitProblem(`An import can have at most ${rows} rows. Import the rest separately`, line);
      if (this.textLength > maxLeadImport.bytes)
        throw new LimitProblem(
          `An import can have at most ${megabytes} of text. Leave out some columns`,
          line,
        );
    };
    for (const rows of pieces) {
      for (const row of rows) {
        table.add(row);
        this.textLength += row.cells.reduce((sum, cell) => sum + cell.length + 1, -1);
        check(row.line);
      }
      await pause();
    }
    table.finish();
    check(table.header.line);
    this.rowCount += table.rowCount;
    return table;
  }
}

/** Parses the files into tables. A file that cannot be read becomes a problem, so that one run names every bad file. */
export async function openFiles(files: readonly LeadFile[]): Promise<OpenedFiles> {
  let size = 0;
  const tooLarge = files.find((file) => (size += file.size) > maxLeadImport.bytes);
  if (tooLarge) {
    const message = `An import can have at most ${megabytes}. Export fewer columns, or import the rest separately`;
    return { tables: [], problems: [{ file: tooLarge.name, line: null, message }], notices: [] };
  }
  const opener = new Opener();
  const problems: Remark[] = [];
  for (const file of files) {
    try {
      await opener.open(file);
    } catch (error) {
      if (!(error instanceof FileProblem)) throw error;
      problems.push({ file: file.name, line: error.line > 1 ? error.line : null, message: error.message });
      if (error instanceof LimitProblem) return { tables: [], problems, notices: [] };
    }
  }
  return { tables: opener.tables, problems, notices: opener.notices };
}
