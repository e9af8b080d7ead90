import { loadConfig } from './context';

export function printBackupFolder(): void {
  console.log(loadConfig().backupDir);
}
