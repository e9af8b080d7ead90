import type { Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { Database } from '../../db/database';
import { migrationNames } from '../../db/migrate';
import { lacksDatabase, sqliteFile } from '../../platform/sqlite-file';
import { entities } from '../modules';
import { Refusal, SetupError } from '../../platform/errors';
import { BackupService } from '../../modules/backup/backup.service';
import { checkMail } from '../../modules/outbox/outbox.service';
import { disk } from './disk';
import { addresses, lastBackup, passkeys, proxyTrust, type Finding, type Verdict } from './findings';

export type { Finding };

function finding(check: string, [verdict, words]: Verdict): Finding {
  return { check, verdict, words };
}

function failure(error: unknown): Verdict {
  if (error instanceof SetupError || error instanceof Refusal) return ['failure', error.message];
  throw error;
}

/** Looks, and changes nothing: it neither creates nor migrates the database, and sends no mail. */
export class DoctorService {
  constructor(
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  async *examine(): AsyncGenerator<Finding> {
    const { config } = this;
    yield finding('Settings', ['ok', `All are valid. The site is at ${config.site.publicUrl}`]);
    yield finding('Addresses', addresses(config));
    const passkeyHosts = yield* this.database();
    for (const verdict of await disk(config)) yield finding('Disk', verdict);
    yield finding('Mail', await this.mail());
    if (passkeyHosts) yield finding('Passkeys', passkeys(config, passkeyHosts));
    yield finding('Proxy', proxyTrust(config));
    const backups = new BackupService(config, this.clock);
    yield finding(
      'Backup',
      lastBackup(config, await backups.lastMadeAt(), this.clock(), backups.todaysFile()),
    );
  }

  /** @returns the hosts of the stored passkeys, if they could be read */
  private async *database(): AsyncGenerator<Finding, string[] | undefined> {
    const { databaseUrl, dataDir, command } = this.config;
    const place = databaseUrl ? `PostgreSQL at ${new URL(databaseUrl).host}` : sqliteFile(dataDir);
    if (lacksDatabase(this.config)) {
      yield finding('Database', [
        'warning',
        `${place} does not exist. If that is the wrong folder, set DATA_DIR. To create it, run: ${command} serve`,
      ]);
      return [];
    }
    let db: Database | undefined;
    try {
      db = await Database.connect(this.config, entities);
      const isWhole =
        databaseUrl ??
        (await db.query<{ quick_check: string }>('pragma quick_check(1)').catch(() => []))[0]?.quick_check ===
          'ok';
      yield finding(
        'Database',
        isWhole
          ? ['ok', `${place} answers.`]
          : [
              'failure',
              `${place} is damaged. Stop the server, move its files away, and run: ${command} restore FILE`,
            ],
      );
      const pending = migrationNames.length - (await db.checkSchema());
      yield finding(
        'Migrations',
        pending === 0
          ? ['ok', 'All have run.']
          : ['warning', `${pending} have yet to run. Restart the server, which backs up first.`],
      );
      if (pending > 0 || !isWhole) return undefined;
      yield* this.deliveries(db);
      return (await db.query<{ host: string }>('select host from passkey')).map(({ host }) => host);
    } catch (error) {
      yield finding(db ? 'Migrations' : 'Database', failure(error));
      return undefined;
    } finally {
      await db?.close();
    }
  }

  private async *deliveries(db: Database): AsyncGenerator<Finding> {
    const [stuck] = await db.query<{ last_error: string }>(
      'select last_error from notification where last_error is not null order by id desc limit 1',
    );
    if (stuck)
      yield finding('Deliveries', ['warning', `Some have not arrived. The last error: ${stuck.last_error}`]);
  }

  private async mail(): Promise<Verdict> {
    const { mail, webhookUrl } = this.config;
    if (!mail && webhookUrl) return ['ok', 'Not set up. Notifications go to the webhook alone.'];
    if (!mail)
      return [
        'warning',
        'Nothing tells you of a new message. Set SMTP_URL and NOTIFY_EMAIL, or WEBHOOK_URL.',
      ];
    const problem = await checkMail(mail);
    return problem ? ['failure', problem] : ['ok', `${new URL(mail.url).host} accepts the connection.`];
  }
}
