// A backup file is gzipped text with one JSON value on each line: a header, lines of rows, and an end line.
// docs/backup.md describes it.
import type { HighestIds } from '../id-counters';
import type { BackupValue } from './backup-dialect';

export const backupFormat = 'postern-backup';
export const backupVersion = 1;

export interface HeaderLine {
  readonly format: typeof backupFormat;
  readonly version: number;
  readonly createdAt: string;
  /** These migrations had run, so they determine the tables and columns in the file. */
  readonly migrations: readonly string[];
  /** Releases before 0.3.0 neither write nor read this. */
  readonly highestIds?: HighestIds;
}

export interface RowsLine {
  readonly table: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly BackupValue[])[];
}

/** Maps each table to its number of rows. */
export type RowCounts = Record<string, number>;

export interface EndLine {
  readonly end: RowCounts;
}

/** Describes what a backup holds, without the rows themselves. */
export interface BackupSummary {
  readonly header: HeaderLine;
  readonly counts: RowCounts;
  /** The rows take about this much in a database, with their indexes. */
  readonly restoredBytes: number;
  readonly columns: Readonly<Record<string, readonly string[]>>;
}
