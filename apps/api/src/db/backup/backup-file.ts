import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { errorCode, SetupError } from '../../platform/errors';
import type { Portable } from './backup-dialect';

/** A backup is gzip around lines of JSON: this, then rows, then an end line. docs/backup.md describes it. */
export interface Header {
  readonly format: typeof format;
  readonly version: number;
  readonly createdAt: string;
  /** Those that had run, which say what the tables looked like. */
  readonly migrations: readonly string[];
}

export interface Rows {
  readonly table: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Portable[])[];
}

export type Counts = Record<string, number>;

export interface End {
  readonly end: Counts;
}

export const format = 'postern-backup';
export const version = 1;

export interface BackupSummary {
  readonly header: Header;
  readonly counts: Counts;
  readonly columns: Readonly<Record<string, readonly string[]>>;
}

export function tooNew(file: string): SetupError {
  return new SetupError(`${file} was made by a newer Postern. Upgrade Postern, and then restore it.`);
}

async function* linesOf(file: string): AsyncGenerator<string> {
  const input = pipeline(createReadStream(file), createGunzip(), () => undefined);
  try {
    // One line at a time: readline's own iterator would read a thousand ahead.
    let rest = '';
    for await (const text of input.setEncoding('utf8') as AsyncIterable<string>) {
      const lines = text.split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      yield* lines;
      if (rest.length > 100_000_000) throw new SyntaxError('A line has no end');
    }
    if (rest !== '') yield rest;
  } finally {
    input.destroy();
  }
}

function headerOf(file: string, line: string): Header {
  const header = JSON.parse(line) as Header | null;
  if (header?.format !== format) throw new SyntaxError('No header');
  if (header.version > version) throw tooNew(file);
  return header;
}

function isRows({ table, columns, rows }: Rows): boolean {
  const isValue = (value: Portable): boolean =>
    value === null || typeof value === 'string' || typeof value === 'number';
  return (
    typeof table === 'string' && rows.every((row) => row.length === columns.length && row.every(isValue))
  );
}

function explain(file: string, error: unknown, hasHeader: boolean): SetupError {
  if (error instanceof SetupError) return error;
  const code = errorCode(error);
  if (code === 'ENOENT') return new SetupError(`${file} does not exist. Name a file that "backup" made.`);
  if (code && !code.startsWith('Z_'))
    return new SetupError(`${file} cannot be read (${code}). Name a file that this user can read.`);
  const isGzip = code !== undefined && !(error as Error).message.includes('header check');
  return hasHeader || isGzip
    ? new SetupError(`${file} is cut off or corrupt. Copy it again, or use another backup.`)
    : new SetupError(`${file} is not a Postern backup. Name a file that "backup" made.`);
}

/** Reads a backup to its end, and throws unless it is whole. */
export async function readBackup(file: string, take?: (rows: Rows) => Promise<void>): Promise<BackupSummary> {
  const counts: Counts = {};
  const columns: Record<string, readonly string[]> = {};
  let header: Header | undefined;
  let end: Counts | undefined;
  async function* parts(): AsyncGenerator<Rows> {
    try {
      for await (const line of linesOf(file)) {
        const part = header && (JSON.parse(line) as Rows | End);
        if (!part) header = headerOf(file, line);
        else if (end) throw new SyntaxError('It goes on after its end');
        else if ('end' in part) end = part.end;
        else if (isRows(part)) yield part;
        else throw new SyntaxError('Not rows');
      }
      if (JSON.stringify(end) !== JSON.stringify(counts)) throw new SyntaxError('Rows are missing');
    } catch (error) {
      throw explain(file, error, header !== undefined);
    }
  }
  for await (const part of parts()) {
    counts[part.table] = (counts[part.table] ?? 0) + part.rows.length;
    columns[part.table] = part.columns;
    await take?.(part);
  }
  return { header: header as Header, counts, columns };
}

/** Whether a file begins as a backup does, whatever has happened to the rest. */
export async function beginsLikeBackup(file: string): Promise<boolean> {
  try {
    for await (const line of linesOf(file)) return line.startsWith(`{"format":"${format}"`);
  } catch {
    // What cannot be read is not known to be one.
  }
  return false;
}
