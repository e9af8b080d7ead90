import { execFile } from 'node:child_process';
import { setPriority } from 'node:os';
import { promisify } from 'node:util';
import type { BackupService } from '../modules/backup/backup.service';
import { Refusal } from '../refusal';
import type { Job } from './scheduler';

/**
 * The command runs in a process of its own, so that a backup takes neither time nor memory from the server.
 * @param command the path of the built `postern`
 */
export function dailyBackup(backups: BackupService, command: string): Job {
  async function make(file: string, signal: AbortSignal): Promise<void> {
    const running = promisify(execFile)(process.execPath, [command, 'backup', file], { signal });
    try {
      if (running.child.pid) setPriority(running.child.pid, 10);
    } catch {
      // It then runs at the server's own priority.
    }
    await running.catch(({ stderr }: { stderr?: string }) => {
      if (!signal.aborted)
        throw new Refusal('unavailable', stderr?.split('\n')[0] || 'The backup did not finish.');
    });
  }
  return {
    name: 'back up',
    everyMs: 10 * 60_000,
    run: (stopping) => backups.keepDaily((file) => make(file, stopping)),
  };
}
