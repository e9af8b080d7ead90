import { dayMs } from '@postern/contracts/days';
import { threadPaths, type MailboxStatus } from '@postern/contracts/thread';
import type { Database } from '../../db/database';
import { insertRows } from '../../db/insert-rows';
import type { Tx } from '../../db/tx';
import { may, type Actor } from '../../platform/actor';
import { addMilliseconds, type Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { minFreeBytes } from '../../platform/disk';
import { Refusal } from '../../platform/errors';
import type { OutboxService } from '../outbox/outbox.service';
import { describeAccount, ImapFolder, MailboxError } from './imap-folder';
import type { IntakeService } from './intake.service';
import { Mailbox, SeenMail, SkippedMail, WaitingMail, type MailboxRow } from './mailbox.entity';
import { toEnvelope, type Envelope } from './read-mail';

const batchSize = 100;
const waitingPerFetch = 10;
/** SQLite's log grows beside the files. Without room for that too, a mail would be fetched again and again. */
const spareBytes = 20e6;
const listedCount = 50;
const warnAfterMs = 60 * 60_000;
const keepSkippedForMs = 30 * dayMs;
/** A fetch that finds nothing is recorded at most this often. */
const recordEveryMs = 60_000;
/** Providers lock an account after too many refused logins. */
const pauseAfterRefusedLoginMs = 5 * 60_000;

const visibleTo = (actor: Actor): { isAboutReport?: false } =>
  may(actor, 'reports') ? {} : { isAboutReport: false };

/** Reads the folder that IMAP_URL names, from where it last stopped. Any number of processes may do so at once. */
export class MailboxService {
  private readonly folder: ImapFolder | undefined;
  private readonly account: string;
  private pausedUntil = new Date(0);

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly intake: IntakeService,
    private readonly outbox: OutboxService,
  ) {
    const { imapUrl, extraCaFile } = config;
    this.folder = imapUrl === undefined ? undefined : new ImapFolder(imapUrl, extraCaFile);
    this.account = imapUrl === undefined ? '' : describeAccount(imapUrl);
  }

  async fetch(stopping: AbortSignal): Promise<void> {
    const { folder } = this;
    if (!folder || this.pausedUntil > this.clock()) return;
    const close = (): void => folder.close();
    stopping.addEventListener('abort', close);
    try {
      if (!folder.isConnected) close();
      await this.readNewMail(folder, stopping);
      await this.fetchWaitingFiles(folder, stopping);
    } catch (error) {
      close();
      if (stopping.aborted) return;
      if (error instanceof MailboxError && error.isLoginRefused)
        this.pausedUntil = addMilliseconds(this.clock(), pauseAfterRefusedLoginMs);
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

  async getStatus(actor: Actor): Promise<MailboxStatus> {
    if (!this.folder) return null;
    return this.db.read(async (em) => {
      const state = await em.findOne(Mailbox, { account: this.account });
      const skipped = await em.find(SkippedMail, visibleTo(actor), {
        orderBy: { isProblem: 'desc', id: 'desc' },
        limit: listedCount,
      });
      return {
        folder: this.account,
        lastFetchAt: state?.lastFetchAt?.toISOString() ?? null,
        error: state?.error ?? null,
        problemCount: await em.count(SkippedMail, { isProblem: true, ...visibleTo(actor) }),
        skipped: skipped.map((mail) => ({ ...mail, date: mail.date.toISOString() })),
      };
    });
  }

  async forget(which: { id: number } | { sender: string }, actor: Actor): Promise<void> {
    await this.db.write((tx) => tx.nativeDelete(SkippedMail, { ...which, ...visibleTo(actor) }));
  }

  /** A mail that could not be read stays listed until someone has dealt with it. */
  async prune(): Promise<void> {
    const old = { isProblem: false, date: { $lt: addMilliseconds(this.clock(), -keepSkippedForMs) } };
    await this.db.write((tx) => tx.nativeDelete(SkippedMail, old));
  }

  private async readNewMail(folder: ImapFolder, stopping: AbortSignal): Promise<void> {
    const { uidValidity, nextUid } = await folder.examine();
    const { lastUid, firstNewUid, lastFetchAt, error } = await this.findPlace(uidValidity, nextUid);
    const uids = nextUid > lastUid + 1 ? await folder.listUids(lastUid + 1, nextUid - 1) : [];
    for (let start = 0; start < uids.length; start += batchSize) {
      const batch = uids.slice(start, start + batchSize);
      const envelopes = (await folder.list(batch)).map((listing) => toEnvelope(listing, this.clock()));
      const earlier = envelopes
        .filter(({ uid }) => uid < firstNewUid)
        .map(({ fingerprint }) => ({ fingerprint }));
      if (earlier.length > 0)
        await this.db.write((tx) => insertRows(tx, 'seen_mail', earlier, 'on conflict do nothing'));
      for (const envelope of envelopes) {
        if (stopping.aborted) return;
        const isSeen = await this.db.read((em) => em.count(SeenMail, { fingerprint: envelope.fingerprint }));
        await (isSeen ? this.renumberIfWaiting(envelope) : this.intake.take(folder, envelope));
      }
      await this.recordSuccess(uidValidity, Math.max(...batch));
    }
    const isRecorded =
      !error &&
      lastUid >= nextUid - 1 &&
      lastFetchAt &&
      addMilliseconds(lastFetchAt, recordEveryMs) > this.clock();
    if (!isRecorded) await this.recordSuccess(uidValidity, nextUid - 1);
  }

  /** The smallest come first, so that a large mail holds up no other. A long list takes turns with new mail. */
  private async fetchWaitingFiles(folder: ImapFolder, stopping: AbortSignal): Promise<void> {
    const mails = await this.db.read((em) =>
      em.findAll(WaitingMail, { orderBy: { size: 'asc' }, limit: waitingPerFetch }),
    );
    for (const waiting of mails) {
      if (stopping.aborted || !(await this.db.hasRoom(minFreeBytes + waiting.size + spareBytes))) return;
      const envelope = (await folder.list([waiting.uid]))
        .map((listing) => toEnvelope(listing, this.clock()))
        .find(({ fingerprint }) => fingerprint === waiting.fingerprint);
      await this.intake.takeFiles(folder, waiting, envelope);
    }
  }

  private async renumberIfWaiting({ fingerprint, uid }: Envelope): Promise<void> {
    if (await this.db.read((em) => em.count(WaitingMail, { fingerprint })))
      await this.db.write((tx) => tx.nativeUpdate(WaitingMail, { fingerprint }, { uid }));
  }

  /** After the server has numbered its mails anew, all are looked at again, and only those that were not seen are taken. */
  private async findPlace(uidValidity: string, nextUid: number): Promise<MailboxRow> {
    const known = await this.db.read((em) => em.findOne(Mailbox, { account: this.account, uidValidity }));
    return (
      known ??
      this.update((state) => {
        if (state.uidValidity === uidValidity) return;
        const hasSeenEarlierMail = !!state.uidValidity && state.lastUid + 1 >= state.firstNewUid;
        Object.assign(state, { uidValidity, lastUid: 0, firstNewUid: hasSeenEarlierMail ? 0 : nextUid });
      })
    );
  }

  private async recordSuccess(uidValidity: string, uid: number): Promise<void> {
    await this.update((state) => {
      if (state.uidValidity === uidValidity) state.lastUid = Math.max(state.lastUid, uid);
      Object.assign(state, { lastFetchAt: this.clock(), failingSince: null, error: null });
    });
  }

  private async recordFailure(error: string): Promise<void> {
    await this.update(async (state, tx) => {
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

  private update(change: (state: MailboxRow, tx: Tx) => Promise<void> | void): Promise<MailboxRow> {
    const { account } = this;
    return this.db.write(async (tx) => {
      await this.db.lock(tx, 'mailbox');
      const state =
        (await tx.findOne(Mailbox, { account })) ??
        tx.create(Mailbox, { account, lastUid: 0, firstNewUid: 0 });
      await change(state, tx);
      return state;
    });
  }
}
