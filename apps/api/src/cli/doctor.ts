import { examineInstallation } from '../app/doctor/doctor';
import type { Finding } from '../app/doctor/finding';
import { systemClock } from '../platform/clock';
import { SetupError } from '../platform/errors';
import { loadConfig } from './context';

async function* runChecks(): AsyncGenerator<Finding> {
  try {
    yield* examineInstallation(loadConfig(), systemClock);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    yield { check: 'Settings', level: 'failure', message: error.message };
  }
}

export async function doctor(): Promise<void> {
  const failed = new Set<string>();
  for await (const { check, level, message } of runChecks()) {
    console.log(`${level.padEnd(9)}${check.padEnd(17)} ${message}`);
    if (level === 'failure') failed.add(check);
  }
  if (failed.size > 0) throw new SetupError(`Failed: ${[...failed].join(', ')}.`);
}
