import type { Database } from '../../db/database';
import { insertRows } from '../../db/insert-rows';
import { addMilliseconds, type Clock } from '../../platform/clock';
import { minFreeBytes } from '../../platform/disk';
import { Refusal } from '../../platform/errors';
import { sha256 } from '../../platform/secrets';
import { MailboxError, type ImapFolder } from './imap-folder';
import type { IntakeService } from './intake.service';
import { SeenMail, WaitingMail, type MailboxRow } from './mailbox.entity';
import { sentAccountOf, type Places } from './places';
import { toEnvelope, type Envelope } from './reading/envelope';
import { Retries } from './retries';

const batchSize = 100;
const waitingPerFetch = 10;
/** SQLite's log grows beside the files. Without room for that too, a mail would be fetched again and again. */
const spareBytes = 20e6;
/** A fetch that finds nothing is recorded at most this often. */
const recordEveryMs = 60_000;

/** A folder as one fetch finds it. */
interface Source {
  readonly folder: ImapFolder;
  readonly isSent: boolean;
  readonly place: MailboxRow;
  readonly nextUid: number;
}

interface Arrival {
  readonly source: Source;
  readonly envelope: Envelope;
}

const keyOf = ({ place }: Source, uid: number): string => `${place.account} ${place.uidValidity} ${uid}`;

/** A Sent copy that could not be read must not mark the inbox's copy as seen. */
const toUnreadable = ({ source, envelope }: Arrival): Envelope =>
  source.isSent ? { ...envelope, fingerprint: sha256(`sent ${envelope.fingerprint}`) } : envelope;

/** A database that is down or full is no mail's fault. */
const isOurOutage = (error: unknown): boolean => error instanceof Refusal && error.kind === 'unavailable';

/**
 * Gives the new mail of the inbox and of the Sent folder to the intake, in the order of its arrival.
 * While a mail fails, the stored places stay before it, so a restart loses nothing, and later mail goes ahead.
 */
export class MailboxReader {
  /** These mails are beyond the stored places, and have had their turn. */
  private readonly offered = new Set<string>();
  /** These mails were in a batch that the server would not list. */
  private readonly suspects = new Set<string>();
  private readonly failingMail: Retries<string>;
  private readonly failingFiles: Retries<string>;
  private readonly failingFolders: Retries<'sent'>;
  private wasInterrupted = false;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly intake: IntakeService,
    private readonly places: Places,
  ) {
    this.failingMail = new Retries(clock);
    this.failingFiles = new Retries(clock);
    this.failingFolders = new Retries(clock);
  }

  async read(folder: ImapFolder, stopping: AbortSignal): Promise<void> {
    const state = await folder.examine();
    const place = await this.places.findInInbox(folder, state);
    const inbox = { folder, isSent: false, place, nextUid: state.nextUid };
    // Later mail is offered again with a failed one, because it may be the answer to it.
    // A mail that breaks the connection must first let the rest have their turn.
    const isRetryDue = this.failingMail.keys.some((key) => this.failingMail.isDue(key));
    if (isRetryDue && !this.wasInterrupted) this.offered.clear();
    this.wasInterrupted = true;

    const sent = await this.lookInSent(inbox, stopping);
    // The sort is stable, so the inbox comes first on a tie.
    const arrivals = [...(await this.listArrivals(inbox)), ...(sent?.arrivals ?? [])].sort(
      (a, b) => a.envelope.date.getTime() - b.envelope.date.getTime(),
    );
    const firstConnectedAt = place.firstConnectedAt ?? new Date(0);
    for (const arrival of arrivals) {
      stopping.throwIfAborted();
      const { source, envelope } = arrival;
      await this.offer(arrival, () =>
        this.intake.take(source.folder, envelope, { isSent: source.isSent, firstConnectedAt }),
      );
      this.offered.add(keyOf(source, envelope.uid));
    }
    this.wasInterrupted = false;

    // A failed mail that was not offered again has left its folder, or has been stored by another process.
    const isInInbox = (key: string): boolean => key.startsWith(place.account);
    const isSentFailing = this.failingFolders.has('sent');
    for (const key of this.failingMail.keys)
      if (!this.offered.has(key) && (isInInbox(key) || !isSentFailing)) this.failingMail.forget(key);
    const failing = this.failingMail.keys;
    if (failing.length === 0) this.offered.clear();
    await this.recordFetch(inbox, failing.some(isInInbox) ? undefined : arrivals);
    if (sent) await this.recordFetch(sent.source, failing.length > 0 ? undefined : arrivals);
    await this.fetchWaitingFiles(inbox, stopping);
    if (sent) await this.fetchWaitingFiles(sent.source, stopping);
  }

  /** The Sent folder may be missing, and its failure must not stop the inbox. */
  private async lookInSent(
    inbox: Source,
    stopping: AbortSignal,
  ): Promise<{ source: Source; arrivals: Arrival[] } | undefined> {
    if (!this.failingFolders.isDue('sent')) return undefined;
    const account = sentAccountOf(inbox.place.account);
    try {
      const folder = await inbox.folder.findSent();
      if (!folder) {
        this.failingFolders.forget('sent');
        const { error, lastFetchAt } = (await this.places.read(account)) ?? {};
        if (error ?? lastFetchAt)
          await this.places.update(account, (place) =>
            Object.assign(place, { error: null, lastFetchAt: null }),
          );
        return undefined;
      }
      const state = await folder.examine();
      const place = await this.places.findInSent(folder, state);
      const source = { folder, isSent: true, place, nextUid: state.nextUid };
      const arrivals = await this.listArrivals(source);
      this.failingFolders.forget('sent');
      return { source, arrivals };
    } catch (error) {
      if (!(error instanceof MailboxError) || stopping.aborted) throw error;
      this.failingFolders.recordFailure('sent');
      if (!inbox.folder.isConnected) inbox.folder.close();
      await this.places.update(account, (place) => (place.error = error.message));
      return undefined;
    }
  }

  private async listArrivals(source: Source): Promise<Arrival[]> {
    const { folder, isSent, place, nextUid } = source;
    const all = await folder.listUids(place.lastUid + 1, nextUid - 1);
    const uids = all.filter((uid) => !this.offered.has(keyOf(source, uid)));
    const arrivals: Arrival[] = [];
    for (let start = 0; start < uids.length; start += batchSize) {
      const batch = await this.list(source, uids.slice(start, start + batchSize));
      const isEarlier = ({ envelope: { uid, date } }: Arrival): boolean =>
        uid < place.firstNewUid && (!place.readUntil || date < place.readUntil);
      const earlier = batch.filter(isEarlier).map(({ envelope }) => envelope);
      if (!isSent && earlier.length > 0) {
        const rows = earlier.map(({ fingerprint }) => ({ fingerprint }));
        await this.db.write((tx) => insertRows(tx, 'seen_mail', rows, 'on conflict do nothing'));
        await this.places.advance(place, Math.max(...earlier.map(({ uid }) => uid)));
      }
      const fingerprint = batch.map(({ envelope }) => envelope.fingerprint);
      const seen = await this.db.read((em) => em.find(SeenMail, { fingerprint }));
      const isSeen = ({ envelope }: Arrival): boolean =>
        seen.some((mail) => mail.fingerprint === envelope.fingerprint);
      await this.renumberWaiting(source, batch.filter(isSeen));
      arrivals.push(...batch.filter((arrival) => !isEarlier(arrival) && !isSeen(arrival)));
    }
    return arrivals;
  }

  /** One damaged mail can fail the listing of its batch, or break the connection. That batch is then listed mail by mail. */
  private async list(source: Source, uids: readonly number[]): Promise<Arrival[]> {
    const isSuspect = (uid: number): boolean => this.suspects.has(keyOf(source, uid));
    const arrivals: Arrival[] = [];
    const add = async (batch: readonly number[]): Promise<void> => {
      for (const listing of await source.folder.list(batch))
        arrivals.push({ source, envelope: toEnvelope(listing, this.clock()) });
    };
    try {
      await add(uids.filter((uid) => !isSuspect(uid)));
    } catch (error) {
      arrivals.length = 0;
      for (const uid of uids) this.suspects.add(keyOf(source, uid));
      if (!source.folder.isConnected) throw error;
    }
    for (const uid of uids.filter(isSuspect)) {
      const key = keyOf(source, uid);
      const blank = { ...toEnvelope({ uid, seq: 0 }, this.clock()), fingerprint: sha256(key) };
      await this.offer({ source, envelope: blank }, async () => {
        await add([uid]);
        this.suspects.delete(key);
      });
    }
    return arrivals.sort((a, b) => a.envelope.uid - b.envelope.uid);
  }

  /** Does some work for a mail, unless that mail has been dealt with. A mail that fails has had its turn. */
  private async offer(arrival: Arrival, work: () => Promise<void>): Promise<void> {
    const { source, envelope } = arrival;
    const key = keyOf(source, envelope.uid);
    const fingerprint = [envelope.fingerprint, toUnreadable(arrival).fingerprint];
    if (await this.db.read((em) => em.count(SeenMail, { fingerprint }))) return this.failingMail.forget(key);
    try {
      await this.attempt(this.failingMail, key, work, (error) => this.giveUp(arrival, error));
    } finally {
      if (this.failingMail.has(key)) this.offered.add(key);
    }
    source.folder.checkConnection();
  }

  private giveUp(arrival: Arrival, error: unknown): Promise<void> {
    const { source, envelope } = arrival;
    const detail = error instanceof MailboxError ? ` ${error.message}` : '';
    return this.intake.giveUp(toUnreadable(arrival), {
      sender: envelope.address,
      subject: envelope.subject,
      cause: `It could not be read, and is still in the folder ${source.folder.path}.${detail}`,
    });
  }

  /** Does the work for one mail. A failure is kept for another try, until there is no hope. */
  private async attempt(
    retries: Retries<string>,
    key: string,
    work: () => Promise<void>,
    giveUp: (error: unknown) => Promise<void>,
  ): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (isOurOutage(error)) throw error;
      retries.recordFailure(key);
      if (!retries.isHopeless(key)) return;
      await giveUp(error);
    }
    retries.forget(key);
  }

  /** @param arrivals is undefined if the place must stay where it is */
  private async recordFetch(source: Source, arrivals: readonly Arrival[] | undefined): Promise<void> {
    const { lastUid, lastFetchAt, error } = source.place;
    const uid = arrivals ? source.nextUid - 1 : lastUid;
    const isRecent = lastFetchAt && addMilliseconds(lastFetchAt, recordEveryMs) > this.clock();
    if (!error && lastUid >= uid && isRecent) return;
    const newest = arrivals?.findLast((arrival) => arrival.source === source);
    await this.places.advance(source.place, uid, newest?.envelope.date);
  }

  /** The smallest come first, so that a large mail holds up no other. A long list takes turns with new mail. */
  private async fetchWaitingFiles({ folder, isSent }: Source, stopping: AbortSignal): Promise<void> {
    const paused = this.failingFiles.keys.filter((key) => !this.failingFiles.isDue(key));
    const mails = await this.db.read((em) =>
      em.find(
        WaitingMail,
        { isSent, fingerprint: { $nin: paused } },
        { orderBy: { size: 'asc' }, limit: waitingPerFetch },
      ),
    );
    for (const waiting of mails) {
      if (stopping.aborted || !(await this.db.hasRoom(minFreeBytes + waiting.size + spareBytes))) return;
      const takeFiles = async (): Promise<void> => {
        const envelope = (await folder.list([waiting.uid]))
          .map((listing) => toEnvelope(listing, this.clock()))
          .find(({ fingerprint }) => fingerprint === waiting.fingerprint);
        await this.intake.takeFiles(folder, waiting, envelope);
      };
      await this.attempt(this.failingFiles, waiting.fingerprint, takeFiles, () =>
        this.intake.takeFiles(folder, waiting, undefined),
      );
      folder.checkConnection();
    }
  }

  private async renumberWaiting({ isSent }: Source, arrivals: readonly Arrival[]): Promise<void> {
    const uids = new Map(arrivals.map(({ envelope }) => [envelope.fingerprint, envelope.uid]));
    const mails = await this.db.read((em) => em.find(WaitingMail, { isSent, fingerprint: [...uids.keys()] }));
    for (const { fingerprint } of mails)
      await this.db.write((tx) =>
        tx.nativeUpdate(WaitingMail, { fingerprint }, { uid: uids.get(fingerprint) }),
      );
  }
}
