import { fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { Refusal } from '../../platform/errors';
import type { Job } from '../job';
import type { DailyBackupService } from './daily-backup.service';

/**
 * Runs `postern backup` in a process of its own, so that it takes neither time nor memory from the server.
 * That process exits when its channel to the server closes, even if the server was killed.
 */
async function runBackupCommand(commandFile: string, file: string, signal: AbortSignal): Promise<void> {
  const child = fork(commandFile, ['backup', file], {
    signal,
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let stderr = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => (stderr += text));
  try {
    if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // If the priority cannot be lowered, the backup runs at the same priority as the server.
  }
  await once(child, 'close').catch(() => undefined);
  if (child.exitCode !== 0 && !signal.aborted)
    throw new Refusal('unavailable', stderr.split('\n')[0] || 'The backup did not finish.');
}

/** Checks every ten minutes whether today's backup exists, and makes it if not. */
export function dailyBackupJob(backups: DailyBackupService, commandFile: string): Job {
  return {
    name: 'back up',
    everyMs: 10 * 60_000,
    run: (stopping) => backups.keepDaily((file) => runBackupCommand(commandFile, file, stopping)),
  };
}
