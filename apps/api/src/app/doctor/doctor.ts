import { findExampleMailboxes } from '@postern/contracts/mailboxes';
import { ok, warning, type Verdict } from '../../modules/doctor-check';
import type { Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { modules } from '../modules';
import { examineDatabase } from './database';
import { examineDisk } from './disk';
import type { Finding } from './finding';

function examineEmailAddresses({ site }: Config): Verdict {
  const names = findExampleMailboxes(site);
  if (names.length === 0) return ok('None is at example.com.');
  return warning(`Visitors are shown addresses at example.com. Set ${names.join(', ')}.`);
}

/**
 * Checks the settings, the database and the disk, and then runs each module's checks.
 * It changes nothing: it neither creates nor migrates the database, and sends no mail.
 */
export async function* examineInstallation(config: Config, clock: Clock): AsyncGenerator<Finding> {
  yield { check: 'Settings', ...ok(`All are valid. The site is at ${config.site.publicUrl}`) };
  yield { check: 'Addresses', ...examineEmailAddresses(config) };
  const { findings, query, close } = await examineDatabase(config);
  try {
    yield* findings;
    for (const verdict of await examineDisk(config)) yield { check: 'Disk', ...verdict };
    for (const check of modules.flatMap(({ doctorChecks }) => doctorChecks ?? [])) {
      const verdict = await check.run({ config, clock, query });
      if (verdict) yield { check: check.name, ...verdict };
    }
  } finally {
    await close();
  }
}
