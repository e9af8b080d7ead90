import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { systemClock } from '../platform/clock';
import { parseConfig, type Config } from '../platform/config';
import { lacksDatabase } from '../platform/sqlite-file';
import { commandName, readEnvironment } from '../platform/environment';
import { openApplication } from '../app/application';
import type { Services } from '../app/module-types';

export function loadConfig(): Config {
  return parseConfig(readEnvironment(process.cwd()), process.cwd(), commandName());
}

/** It is deleted when the command ends. */
export function scratchFolder(purpose: string): string {
  const folder = mkdtempSync(join(tmpdir(), `postern-${purpose}-`));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** For a command that only reads: where there is no database yet, it sees an empty one and leaves none behind. */
export function readersConfig(): Config {
  const config = loadConfig();
  return lacksDatabase(config) ? { ...config, dataDir: scratchFolder('empty') } : config;
}

export async function withServices(
  work: (services: Services) => Promise<void>,
  config: Config = loadConfig(),
): Promise<void> {
  const application = await openApplication(config, systemClock);
  try {
    await work(application.services);
  } finally {
    await application.close();
  }
}
