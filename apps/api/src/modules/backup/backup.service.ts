import { stat } from 'node:fs/promises';
import { siteDayIn, type Clock } from '../../clock';
import type { Config } from '../../config';
import { NoBackup, readBackup, type Contents } from '../../db/backup/backup-file';
import { backupsIn, dailyFile, precautionFile, thinOut } from '../../db/backup/folder';
import { alreadyHoldsData, checkBackup, holdsData, restore } from '../../db/backup/restore';
import { Database } from '../../db/database';
import { entities } from '../../entities';
import { SetupError } from '../../refusal';

export type { Contents };

/** Opens the database by itself, because it must also work on one that the other services could not use. */
export class BackupService {
  constructor(
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  /** Leaves the schema as it is, so a new release can back up an old one's database. */
  async backUp(file: string): Promise<Contents> {
    await refuseToOverwrite(file);
    return this.withDatabase(async (db) => {
      if ((await db.checkSchema()) === 0)
        throw new SetupError(
          'The database is empty. Run this in the folder, and with the settings, that the server uses.',
        );
      return db.backUp(file, this.clock());
    });
  }

  /** @returns what came in, and where the data that it replaced has gone */
  async restore(file: string, mayReplace: boolean): Promise<Contents & { readonly replaced?: string }> {
    const contents = await checkBackup(file);
    return this.withDatabase(async (db) => {
      const replaced = (await db.read((em) => holdsData(db, em)))
        ? precautionFile(this.config.backupDir, 'restore', this.clock())
        : undefined;
      if (replaced && !mayReplace) throw alreadyHoldsData();
      if (replaced) await db.backUp(replaced, this.clock());
      await restore(db, file, contents, mayReplace);
      return { ...contents, replaced };
    });
  }

  /** Makes today's backup unless it is there, and then deletes old ones. */
  async keepDaily(make: (file: string) => Promise<unknown>): Promise<void> {
    const { backupDir, site } = this.config;
    const file = dailyFile(backupDir, siteDayIn(site.timeZone)(this.clock()));
    if (!(await stat(file).catch(() => undefined))) await make(file);
    await thinOut(backupDir, this.clock());
  }

  /** Of those that the server made. */
  async lastMadeAt(): Promise<Date | undefined> {
    return (await backupsIn(this.config.backupDir)).find(({ isPartial }) => !isPartial)?.madeAt;
  }

  private async withDatabase<T>(work: (db: Database) => Promise<T>): Promise<T> {
    const db = await Database.connect(this.config, entities);
    return work(db).finally(() => db.close());
  }
}

async function refuseToOverwrite(file: string): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  const isOther =
    !existing.isFile() || (await readBackup(file).catch((error: unknown) => error)) instanceof NoBackup;
  if (isOther) throw new SetupError(`${file} exists, and is not a backup. Name a new file.`);
}
