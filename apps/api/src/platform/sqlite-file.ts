import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from './config';

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'postern.db');
}

/** A command that only reads asks this first, because connecting to SQLite would create the file. */
export function lacksDatabase({ databaseUrl, dataDir }: Config): boolean {
  return !databaseUrl && !existsSync(sqliteFile(dataDir));
}
