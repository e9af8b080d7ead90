import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { findKeyPairs } from '@postern/contracts/age';
import { decodeText } from '@postern/contracts/decode-text';
import type { BackupSummary } from '../../db/backup/backup-file';
import { deleteForRoom, isDailyBackupPath, safetyBackupPath } from '../../db/backup/backup-folder';
import type { OnProgress } from '../../db/backup/progress';
import { beginsLikeBackup } from '../../db/backup/read-backup';
import { checkBackup, Restoration } from '../../db/backup/restore';
import { writeBackup } from '../../db/backup/write-backup';
import { connectDatabase, toSetupError } from '../../db/connect';
import type { Database } from '../../db/database';
import { checkSchema } from '../../db/migrate';
import type { RevocationRow } from '../../db/revocations';
import { findBackupShortfall, findRestoreShortfall } from '../../db/room';
import type { Schema } from '../../db/schema';
import type { Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { describeShortfall } from '../../platform/disk';
import { errorCode, SetupError } from '../../platform/errors';
import { LiveSettings } from '../../platform/live-settings';
import { lacksDatabase } from '../../platform/sqlite-file';
import type { Platform } from '../define-module';

export type { BackupSummary };

export interface RestorableSchema extends Schema {
  /** Runs the `revokeAgain` of every module's backup policy. */
  revokeAgain(platform: Platform, revocations: readonly RevocationRow[]): Promise<string[]>;
}

interface Restored extends BackupSummary {
  /** This file holds the data from before. */
  readonly replaced?: string;
  /** Each line names something that the backup holds, and that stays revoked or erased. */
  readonly stillRevoked: readonly string[];
}

/** Backs up and restores. It opens its own connection, because the database may be empty, old or half restored. */
export class BackupService {
  constructor(
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly schema: RestorableSchema,
    private readonly onProgress?: OnProgress,
  ) {}

  /** Runs no migration, so a new release can back up the database of an old one. */
  async backUp(file: string): Promise<BackupSummary> {
    await refuseToOverwrite(file);
    const empty = new SetupError(
      'The database is empty. Run this in the folder, and with the settings, that the server uses.',
    );
    if (lacksDatabase(this.config)) throw empty;
    return this.withDatabase(
      async (db) => {
        if ((await checkSchema(db)) === 0) throw empty;
        await this.makeRoom(db, file);
        return writeBackup(db, file, this.clock(), {
          recipients: this.config.backupRecipients,
          onProgress: this.onProgress,
        });
      },
      { onlyReads: true },
    );
  }

  async restore(file: string, mayReplace: boolean, keyFile?: string): Promise<Restored> {
    const identities = keyFile === undefined ? [] : await readIdentities(keyFile);
    const contents = await checkBackup(file, this.schema, identities, this.onProgress);
    return this.withDatabase(async (db) => {
      const restoration = new Restoration(db, file, contents, identities, this.onProgress);
      const needsForce = new SetupError(
        'The database already holds data. Add --force to replace it with the backup.',
      );
      const holdsData = await restoration.holdsData();
      if (holdsData && !mayReplace) throw needsForce;
      const shortfall = await findRestoreShortfall(
        db,
        contents.restoredBytes,
        holdsData ? this.config.backupDir : undefined,
      );
      if (shortfall)
        throw new SetupError(`${describeShortfall('The restore', shortfall)} Nothing was changed.`);
      const nameSafetyBackup = (error: unknown): never => {
        throw restoration.safetyBackup && error instanceof SetupError
          ? new SetupError(`${error.message} A backup of the earlier data is in ${restoration.safetyBackup}.`)
          : error;
      };
      await restoration
        .begin(async () => {
          // A running server may have stored something since.
          if (!mayReplace) throw needsForce;
          const safetyBackup = safetyBackupPath(this.config.backupDir, 'restore', this.clock());
          await writeBackup(db, safetyBackup, this.clock(), {
            recipients: this.config.backupRecipients,
            skipRestoreCheck: true,
            onProgress: this.onProgress,
          });
          return safetyBackup;
        })
        .catch(nameSafetyBackup);
      let stillRevoked: string[] = [];
      await restoration
        .finish(async (restored, revocations) => {
          const liveSettings = new LiveSettings(this.config);
          const platform = { db: restored, clock: this.clock, config: liveSettings.config, liveSettings };
          stillRevoked = await this.schema.revokeAgain(platform, revocations);
        })
        .catch(nameSafetyBackup);
      return { ...contents, replaced: restoration.safetyBackup, stillRevoked };
    });
  }

  /** Only a daily backup may take the place of older ones. */
  private async makeRoom(db: Database, file: string): Promise<void> {
    const { backupDir } = this.config;
    const shortfall = await findBackupShortfall(db, dirname(resolve(file)));
    if (!shortfall) return;
    const missingBytes = shortfall.neededBytes - shortfall.freeBytes;
    if (isDailyBackupPath(backupDir, file) && (await deleteForRoom(backupDir, missingBytes, this.clock())))
      return;
    throw new SetupError(describeShortfall('The backup', shortfall));
  }

  private async withDatabase<T>(
    work: (db: Database) => Promise<T>,
    options = { onlyReads: false },
  ): Promise<T> {
    const db = await connectDatabase(this.config, this.schema, options);
    try {
      return await work(db);
    } catch (error) {
      throw toSetupError(db, error);
    } finally {
      await db.close();
    }
  }
}

async function refuseToOverwrite(file: string): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  if (!existing.isFile() || !(await beginsLikeBackup(file)))
    throw new SetupError(
      `${file} exists, and is not a backup. Name a new file. An encrypted backup is replaced only if its name ends in .postern.`,
    );
}

/** No message names the file, because someone may have typed the key itself in its place. */
async function readIdentities(keyFile: string): Promise<string[]> {
  const bytes = await readFile(keyFile).catch((error: unknown) => {
    throw new SetupError(
      `The key file cannot be read (${errorCode(error)}). Give --identity the name of a file.`,
    );
  });
  const pairs = await findKeyPairs(decodeText(bytes));
  if (pairs.length === 0)
    throw new SetupError(
      'The key file holds no valid private key. That is a line which starts with AGE-SECRET-KEY-1.',
    );
  return pairs.map(({ identity }) => identity);
}
