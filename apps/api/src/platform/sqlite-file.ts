import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from './config';

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'postern.db');
}

/** Connecting would create the file, which a command that only reads must not do. */
export function lacksDatabase({ databaseUrl, dataDir }: Config): boolean {
  return !databaseUrl && !existsSync(sqliteFile(dataDir));
}
