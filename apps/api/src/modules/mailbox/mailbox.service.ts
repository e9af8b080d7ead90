import { threadPaths, type MailboxStatus } from '@postern/contracts/thread';
import type { Database } from '../../db/database';
import { addMilliseconds, type Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { Refusal } from '../../platform/errors';
import type { OutboxService } from '../outbox/outbox.service';
import { describeAccount, ImapFolder, MailboxError } from './imap-folder';
import type { IntakeService } from './intake.service';
import { Mailbox } from './mailbox.entity';
import { MailboxReader } from './mailbox-reader';
import { Places, sentAccountOf } from './places';
import { Retries } from './retries';

const warnAfterMs = 60 * 60_000;
/** Providers lock an account after too many refused logins. */
const pauseAfterRefusedLoginMs = 5 * 60_000;

/** Reads the mailbox that IMAP_URL names, from where it last stopped. Any number of processes may do so at once. */
export class MailboxService {
  private readonly folder: ImapFolder | undefined;
  private readonly account: string;
  private readonly places: Places;
  private readonly reader: MailboxReader;
  private readonly retries: Retries<'fetch'>;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    intake: IntakeService,
    private readonly outbox: OutboxService,
  ) {
    const { imapUrl, extraCaFile } = config;
    this.folder = imapUrl === undefined ? undefined : new ImapFolder(imapUrl, extraCaFile);
    this.account = imapUrl === undefined ? '' : describeAccount(imapUrl);
    this.places = new Places(db, clock, this.account);
    this.reader = new MailboxReader(db, clock, intake, this.places);
    this.retries = new Retries(clock);
  }

  async fetch(stopping: AbortSignal): Promise<void> {
    const { folder } = this;
    if (!folder || !this.retries.isDue('fetch')) return;
    const close = (): void => folder.close();
    stopping.addEventListener('abort', close);
    try {
      if (!folder.isConnected) close();
      await this.reader.read(folder, stopping);
      this.retries.forget('fetch');
    } catch (error) {
      close();
      if (stopping.aborted) return;
      const isLoginRefused = error instanceof MailboxError && error.isLoginRefused;
      this.retries.recordFailure('fetch', isLoginRefused ? pauseAfterRefusedLoginMs : 0);
      const isExplained = error instanceof MailboxError || error instanceof Refusal;
      await this.recordFailure(isExplained ? error.message : 'Fetching failed on our side. See the log.');
      if (!isExplained) throw error;
    } finally {
      stopping.removeEventListener('abort', close);
    }
  }

  close(): void {
    this.folder?.close();
  }

  async getStatus(): Promise<MailboxStatus> {
    if (!this.folder) return null;
    return this.db.read(async (em) => {
      const state = await em.findOne(Mailbox, { account: this.account });
      const sent = await em.findOne(Mailbox, { account: sentAccountOf(this.account) });
      return {
        folder: this.account,
        lastFetchAt: state?.lastFetchAt?.toISOString() ?? null,
        error: state?.error ?? null,
        sentFolder: sent?.lastFetchAt ? (sent.path ?? null) : null,
        sentError: sent?.error ?? null,
      };
    });
  }

  private async recordFailure(error: string): Promise<void> {
    await this.places.update(this.account, async (state, tx) => {
      state.error = error;
      state.failingSince ??= this.clock();
      const dedupeKey = `mailbox ${state.failingSince.getTime()}`;
      const isDue = addMilliseconds(state.failingSince, warnAfterMs) <= this.clock();
      if (!isDue || (await this.outbox.wasQueued(tx, dedupeKey))) return;
      const label = 'Mail has not been fetched for an hour';
      const url = this.config.site.publicUrl + threadPaths.settings;
      const mail = {
        subject: label,
        text: `Answers and new inquiries wait in the mailbox.\n\n${error}\n\n${url}\n`,
      };
      this.outbox.enqueue(
        tx,
        { type: 'mailbox.failing', label, mail, webhook: { text: `${label}: ${url}`, data: { url } } },
        dedupeKey,
      );
    });
  }
}
