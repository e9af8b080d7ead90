import { deflateSync, inflateSync } from 'fflate';
import { pause } from '../pause';
import type { Row } from './csv-rows';
import { isKnownHeader } from './headers';

/** The header is looked for in this many rows, so a title and an export's details may stand above it. */
const maxRowsToHeader = 30;
const blockLength = 256 * 1024;

const countFilled = ({ cells }: Row): number => cells.filter(Boolean).length;

/** The header is the row with the most known names. If none has two, it is the first that is about as full as any. */
function findHeader(rows: readonly Row[]): number {
  const known = rows.map(({ cells }) => new Set(cells.filter(isKnownHeader)).size);
  const mostKnown = Math.max(...known);
  if (mostKnown > 1) return known.indexOf(mostKnown);
  const mostFilled = Math.max(...rows.map(countFilled));
  return rows.findIndex((row) => countFilled(row) > mostFilled / 2);
}

/** Holds the rows of one file or sheet compressed, since millions of cells would take many times the file's size as strings. */
export class Table {
  header: Row = { line: 1, cells: [] };
  /** This is the line of the first row above the header, if there is one. */
  titleLine: number | undefined;
  rowCount = 0;
  /** Holds the first value of each column. */
  readonly samples: string[] = [];
  /** No row has fewer cells than this. */
  minWidth = Infinity;
  /** Counts the rows that have fewer cells than the header. */
  shortRowCount = 0;
  lastLine = 0;
  private top: Row[] | undefined = [];
  private readonly blocks: Uint8Array[] = [];
  private pending = '';

  constructor(
    public name: string,
    readonly isSheet: boolean,
  ) {}

  add(row: Row): void {
    if (!row.cells.some(Boolean)) return;
    if (!this.top) this.store(row);
    else if (this.top.push(row) === maxRowsToHeader) this.settleHeader();
  }

  finish(): void {
    this.settleHeader();
    this.flush();
  }

  async forEachRow(visit: (row: Row) => void): Promise<void> {
    for (const block of this.blocks) {
      for (const row of JSON.parse(new TextDecoder().decode(inflateSync(block))) as Row[]) visit(row);
      await pause();
    }
  }

  private settleHeader(): void {
    const { top = [] } = this;
    this.top = undefined;
    const index = findHeader(top);
    this.header = top[index] ?? this.header;
    if (index > 0) this.titleLine = top[0]?.line;
    for (const row of top.slice(index + 1)) this.store(row);
  }

  private store(row: Row): void {
    // Files that were joined repeat their header.
    if (row.cells.every((cell, index) => cell === (this.header.cells[index] ?? ''))) return;
    this.rowCount += 1;
    this.lastLine = row.line;
    if (row.cells.length < this.header.cells.length) this.shortRowCount += 1;
    this.minWidth = Math.min(this.minWidth, row.cells.length);
    for (const [index, cell] of row.cells.entries()) this.samples[index] ||= cell;
    this.pending += `,${JSON.stringify(row)}`;
    // A block is read without a pause, so it is kept short both in text and in rows.
    if (this.pending.length > blockLength || this.rowCount % 200 === 0) this.flush();
  }

  private flush(): void {
    if (this.pending)
      this.blocks.push(
        deflateSync(new TextEncoder().encode(`[${this.pending.slice(1)}]`), { level: 1, mem: 2 }),
      );
    this.pending = '';
  }
}
