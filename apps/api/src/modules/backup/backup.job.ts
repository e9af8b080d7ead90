import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setPriority } from 'node:os';
import { Refusal } from '../../platform/errors';
import type { Job } from '../job';
import type { DailyBackupService } from './daily-backup.service';

/**
 * The command runs in a process of its own, so that a backup takes neither time nor memory from the server.
 * It ends when its channel to the server closes, so it outlives no server, even one that was killed.
 * @param command the path of the built `postern`
 */
export function dailyBackupJob(backups: DailyBackupService, command: string): Job {
  async function make(file: string, signal: AbortSignal): Promise<void> {
    const child = fork(command, ['backup', file], {
      signal,
      execArgv: [],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    let stderr = '';
    child.stderr?.setEncoding('utf8').on('data', (text: string) => (stderr += text));
    try {
      if (child.pid) setPriority(child.pid, 10);
    } catch {
      // It then runs at the server's own priority.
    }
    await once(child, 'close').catch(() => undefined);
    if (child.exitCode !== 0 && !signal.aborted)
      throw new Refusal('unavailable', stderr.split('\n')[0] || 'The backup did not finish.');
  }
  return {
    name: 'back up',
    everyMs: 10 * 60_000,
    run: (stopping) => backups.keepDaily((file) => make(file, stopping)),
  };
}
