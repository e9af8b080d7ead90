import { schema } from '../app/schema';
import { BackupService } from '../modules/backup/backup.service';
import { systemClock } from '../platform/clock';
import { describeCounts } from './backup';
import { loadConfig } from './context';

export async function restore(
  file: string,
  { force = false, identity }: { force?: boolean; identity?: string },
): Promise<void> {
  const config = loadConfig();
  const { replaced, ...contents } = await new BackupService(config, systemClock, schema).restore(
    file,
    force,
    identity,
  );
  console.log(`Restored the backup of ${contents.header.createdAt}. ${describeCounts(contents)}`);
  if (replaced) console.log(`The data that it replaced is in ${replaced}.`);
  else if (config.webhookUrl)
    console.log(
      "A backup holds no keys. If the webhook's receiver checks signatures, give it the secret on the Notifications page.",
    );
}
