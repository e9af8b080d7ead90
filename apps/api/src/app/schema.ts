import { Revocation } from '../db/revocations';
import { Secret } from '../db/stored-secret';
import type { RestorableSchema } from '../modules/backup/backup.service';
import { modules } from './modules';
import { startModules } from './start-modules';

/** Lists every module's tables, and the three that the database layer keeps for itself. */
export const schema: RestorableSchema = {
  entities: [Revocation, Secret, ...modules.flatMap(({ entities }) => entities ?? [])],
  keptTables: ['revocation', ...modules.flatMap(({ backup }) => backup?.keptTables ?? [])],
  leftOutTables: ['migration', 'secret', ...modules.flatMap(({ backup }) => backup?.leftOutTables ?? [])],
  leftOutColumns: modules.flatMap(({ backup }) => backup?.leftOutColumns ?? []),
  droppedTables: modules.flatMap(({ backup }) => backup?.droppedTables ?? []),
  async revokeAgain(platform, revocations) {
    const started = await startModules(platform);
    const lines: string[] = [];
    for (const { module, services } of started.modules)
      lines.push(...((await module.backup?.revokeAgain?.(services, revocations)) ?? []));
    await started.close();
    return lines;
  },
};
