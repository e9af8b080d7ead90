import { quoteForReport } from '@postern/blog-import/lines';
import { truncate } from '@postern/contracts/text';

export interface Place {
  readonly file: string;
  /** In a workbook, this is the row's number. */
  readonly line: number;
}

export interface Remark {
  readonly file: string;
  /** A remark on a whole file has no line. */
  readonly line: number | null;
  /** This is one or more whole sentences. */
  readonly message: string;
}

export function formatRemark({ file, line, message }: Remark): string {
  return `${file}${line ? `:${line}` : ''}: ${message}`;
}

export function quote(cell: string): string {
  const start = truncate(cell, 60);
  return `"${quoteForReport(start)}${start === cell ? '' : '…'}"`;
}

const maxListedProblems = 1000;

/** Collects the problems, which stop an import, and the notices, which say how something was read. */
export class Remarks {
  readonly problems: Remark[] = [];
  problemCount = 0;
  private readonly repeats = new Map<string, { first: Remark; more: number }>();

  refuse({ file, line }: Omit<Remark, 'message'>, message: string): void {
    if (this.problemCount++ < maxListedProblems) this.problems.push({ file, line, message: `${message}.` });
  }

  /** A notice that applies to many rows of a file is listed once, at the first of them. */
  notice({ file, line }: Omit<Remark, 'message'>, message: string): void {
    const repeat = this.repeats.get(file + message);
    if (repeat) repeat.more += 1;
    else this.repeats.set(file + message, { first: { file, line, message }, more: 0 });
  }

  listNotices(): Remark[] {
    return [...this.repeats.values()].map(({ first, more }) => ({
      ...first,
      message: `${first.message}${more ? ` (also on ${more.toLocaleString('en-US')} more ${more === 1 ? 'line' : 'lines'})` : ''}.`,
    }));
  }
}
