import { lockText, unlockText } from '@postern/contracts/age';
import type { EnquiryInput } from '@postern/contracts/enquiry';
import { rateLimits } from '@postern/contracts/limits';
import type { Report, ReportInput } from '@postern/contracts/report';
import type { ScopeInput } from '@postern/contracts/scope';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import { system } from '../../../platform/actor';
import { decryptStream } from '../../../platform/age-streams';
import type { Client } from '../../../platform/client';
import type { Clock } from '../../../platform/clock';
import { Refusal } from '../../../platform/errors';
import type { TrafficService } from '../../analytics/intake/traffic.service';
import type { CopyService } from '../../copy/copy.service';
import type { LimitService } from '../../limits/limit.service';
import type { OutboxService } from '../../outbox/outbox.service';
import type { AttachmentService, IncomingFiles, ReceivedFile } from '../message/attachment.service';
import type { Enclosures, MessageWriter } from '../message/message-writer.service';
import { buildArrivalNotification } from '../message/notifications';
import type { OpenMessage } from '../message/open-message';
import { expiringPrefix, findLateFiles, findRepeat, markLateFiles, toFingerprint } from '../message/repeats';
import type { Sealer } from '../message/sealer';
import type { NewMessage } from '../message/store-message';
import { addLink } from '../sealing/private-link';
import type { SealService } from '../sealing/seal.service';
import { CaseLink, Seal } from '../store/case.entity';
import type { MessageRow } from '../store/inbox.entity';
import { toMessage } from '../store/message-mappers';
import type { InboundService } from '../thread/inbound.service';
import type { ReplyService } from '../thread/reply.service';
import type { ScopeLinkService } from './scope-link.service';
import { findLookalikes } from './lookalikes';
import { chooseNotice } from './notice-rate';
import { listGivenAnswers, readScope, type SentScope } from './read-scope';
import { findSpamReason, type SpamSignals } from './spam';

/** The visitor who submits a form. */
export interface Sender {
  readonly client: Client;
  readonly idempotencyKey: string | undefined;
  /** Anyone can know this key. A repeat of a report gets a link, so only the same client's then counts as one. */
  readonly isKeyKnown?: boolean;
}

type Verdict = Pick<MessageRow, 'spamReason' | 'notice'>;

/** The message that a submission was stored as. For a repeat, `row` is the first and `fingerprint` the repeat's. */
interface Stored {
  readonly row: MessageRow;
  readonly fingerprint: string | null;
}

interface Dependencies {
  readonly inbound: InboundService;
  readonly attachments: AttachmentService;
  readonly replies: ReplyService;
  readonly copy: CopyService;
  readonly limits: LimitService;
  readonly outbox: OutboxService;
  readonly scopeLinks: ScopeLinkService;
  readonly seals: SealService;
  readonly traffic: TrafficService;
  readonly writer: MessageWriter;
}

/** Each repeat of a report stores a link, so those past this many count against the rate limit. */
const freeRepeats = 30;

const lateFilesText = '[The same message was sent again, with more files.]';

/**
 * Stores what visitors send through the public forms, or by mail. Each method resolves only after its transaction has committed.
 * Spam gets the same response as any other message, so a spammer cannot tell that it was caught.
 */
export class SubmissionService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly publicUrl: string,
    private readonly deps: Dependencies,
  ) {}

  /**
   * Gives the words that confirm it to the sender.
   * @param readInput gives the fields, once the files have been read
   */
  async submitEnquiry(
    readInput: () => EnquiryInput,
    sender: Sender,
    incoming: IncomingFiles = [],
  ): Promise<string> {
    await this.deps.attachments.receive(incoming, sender, async (files) =>
      this.addLateFiles(await this.storeEnquiry(readInput(), sender, files), files, sender.client),
    );
    return (await this.deps.copy.readOrLastKnown()).contact.labels.sentText;
  }

  /** Does the same for a scope. With the key of an inquiry, it joins that thread, and the sender cannot tell. */
  async submitScope(
    readInput: () => ScopeInput,
    sender: Sender,
    incoming: IncomingFiles = [],
  ): Promise<string> {
    const copy = await this.deps.copy.readOrLastKnown();
    await this.deps.attachments.receive(incoming, sender, async (files) => {
      const input = readInput();
      const scope = {
        answers: listGivenAnswers(input),
        read: () => readScope(this.deps.copy.lastKnown(), input),
      };
      if (await this.deps.scopeLinks.join(input, sender, files, scope)) return;
      await this.addLateFiles(await this.storeEnquiry(input, sender, files, scope), files, sender.client);
    });
    return copy.contact.labels.sentText;
  }

  /** @param readInput gives the fields, once the files have been read */
  async submitReport(
    readInput: () => ReportInput,
    sender: Sender,
    incoming: IncomingFiles = [],
  ): Promise<Report> {
    const sealer = await this.deps.seals.createSealer();
    return this.deps.attachments.receive(incoming, { client: sender.client, sealer }, async (files) => {
      const input = readInput();
      const { row, fingerprint, path } = await this.db.write((tx) =>
        this.storeReport(tx, input, sender, files, sealer),
      );
      await this.addLateFiles({ row, fingerprint }, files, sender.client, sealer?.caseKey);
      const { title, description, location, contactEmail, isUrgent } = input;
      // The status is always 'pending', so submitting again does not reveal what the operator has done since.
      const stored = {
        id: row.id,
        date: row.date.toISOString(),
        status: 'pending',
        caseUrl: this.publicUrl + path,
      } as const;
      return { title, description, location, contactEmail, isUrgent, ...stored };
    });
  }

  /** Stores a mail that begins an enquiry or a report. */
  async submitMail(
    tx: Tx,
    message: NewMessage,
    enclosures: Enclosures,
    { isFlagged, getsReceipt }: { isFlagged: boolean; getsReceipt: boolean },
  ): Promise<OpenMessage> {
    const flagged = { spamReason: 'The mail provider marked it as spam.', notice: null };
    return this.insert(
      tx,
      message,
      enclosures,
      isFlagged ? flagged : await this.screen(tx, message, {}),
      getsReceipt,
    );
  }

  private async storeEnquiry(
    input: EnquiryInput,
    { client, idempotencyKey }: Sender,
    files: readonly ReceivedFile[],
    sentScope?: SentScope,
  ): Promise<Stored> {
    const { name, email, company, phone, service, heardOf, message, attribution } = input;
    await this.deps.copy.requireService(service);
    const fields = {
      kind: 'enquiry',
      status: 'new',
      heading: name,
      body: message,
      email,
      company,
      phone,
      service,
      ...(heardOf && { heardOf }),
    } as const;
    const fingerprint = toFingerprint(idempotencyKey, { ...fields, answers: sentScope?.answers }, files);
    const row = await this.db.write(async (tx) => {
      const earlier = await findRepeat(this.db, tx, fingerprint);
      if (earlier) return earlier;
      const scope = sentScope?.read();
      await this.deps.limits.count(tx, rateLimits.submission, client);
      const origin = attribution
        ? await this.deps.traffic.noteEnquiry(tx, client, attribution.firstVisit)
        : undefined;
      const enquiry = { ...fields, ...origin, ...scope?.columns, fingerprint, date: this.clock() };
      const verdict = await this.screen(tx, { ...enquiry, body: scope?.ownWords ?? message }, input, client);
      return (await this.insert(tx, enquiry, { files }, verdict)).row;
    });
    return { row, fingerprint };
  }

  /** A repeat gives the row of the first, and a link of its own. */
  private async storeReport(
    tx: Tx,
    input: ReportInput,
    { client, idempotencyKey, isKeyKnown }: Sender,
    files: readonly ReceivedFile[],
    sealer: Sealer | undefined,
  ): Promise<Stored & { path: string }> {
    const { limits } = this.deps;
    const { title: heading, description: body, contactEmail: email, location, isUrgent } = input;
    const fields = { kind: 'report', status: 'pending', heading, body, email, location, isUrgent } as const;
    const identity = isKeyKnown ? [limits.hashBucket(rateLimits.submission, client), fields] : fields;
    // A fingerprint that covers a sealed text or the sender's IP address would let someone check a guess at it.
    const mustExpire = isKeyKnown || sealer !== undefined;
    const hash = toFingerprint(idempotencyKey, identity, files);
    const fingerprint = hash && mustExpire ? expiringPrefix + hash : hash;
    const passphrase = toFingerprint(idempotencyKey, ['passphrase', identity]);

    const earlier = await findRepeat(this.db, tx, fingerprint);
    const path = earlier && passphrase && (await this.linkRepeat(tx, earlier, passphrase, client));
    if (earlier && path) return { row: earlier, fingerprint, path };

    await limits.count(tx, rateLimits.submission, client);
    const report = { ...fields, fingerprint, date: this.clock() };
    const { row } = await this.insert(
      tx,
      report,
      { files, sealer },
      await this.screen(tx, report, input, client),
    );
    if (sealer?.caseKey && passphrase)
      await tx.nativeUpdate(
        Seal,
        { message: row },
        { repeatKey: await lockText(sealer.caseKey, passphrase) },
      );
    return { row, fingerprint, path: await addLink(tx, row.id, sealer?.caseKey) };
  }

  /** Gives a repeat another link to its report. If it can have none, it gives undefined, and the repeat is a new report. */
  private async linkRepeat(
    tx: Tx,
    message: MessageRow,
    passphrase: string,
    client: Client,
  ): Promise<string | undefined> {
    const { limits, seals, writer } = this.deps;
    await writer.lock(tx);
    const seal = await tx.findOne(Seal, { message });
    const linkCount = await tx.count(CaseLink, { message });
    // A report from before there were links must not get one, and a backup leaves the repeat key out.
    if (linkCount === 0 || (seal && !seal.repeatKey)) {
      await seals.forgetRepeats(tx, message.id);
      return undefined;
    }
    if (linkCount >= freeRepeats) await limits.count(tx, rateLimits.submission, client);
    return addLink(
      tx,
      message.id,
      seal?.repeatKey ? await unlockText(seal.repeatKey, passphrase) : undefined,
    );
  }

  /**
   * Adds the files that only a repeat brought to the first message's thread, so that the firm hears of them.
   * @param caseKey opens the files, if they were sealed for a new report. They are then sealed again for the first.
   */
  private async addLateFiles(
    { row, fingerprint }: Stored,
    files: readonly ReceivedFile[],
    client: Client,
    caseKey?: string,
  ): Promise<void> {
    if (!fingerprint || findLateFiles(row, fingerprint, files).length === 0) return;
    const { inbound, attachments, limits, writer } = this.deps;
    async function* reopen({ id, size, sealed }: ReceivedFile): AsyncGenerator<Uint8Array> {
      const bytes = attachments.read({ id, size: sealed?.size ?? size });
      yield* caseKey ? await decryptStream(bytes, [caseKey]) : bytes;
    }
    const sealer = await writer.findSealer(row.id);
    const reopened = files.map((file) => ({ name: file.name, bytes: reopen(file) }));
    await attachments.receive(reopened, { client, sealer }, (copies) =>
      this.db.write(async (tx) => {
        const first = await findRepeat(this.db, tx, fingerprint);
        if (first?.id !== row.id)
          throw new Refusal('unavailable', 'The files were not stored. Please send them again.');
        const late = findLateFiles(first, fingerprint, copies);
        if (late.length === 0) return;
        await limits.count(tx, rateLimits.submission, client);
        const entry = {
          direction: 'in',
          text: lateFilesText,
          files: late,
          isOnPage: first.kind === 'report',
        } as const;
        await inbound.add(await writer.open(tx, first.id, system), entry);
        markLateFiles(first, fingerprint);
      }),
    );
  }

  private async insert(
    tx: Tx,
    message: NewMessage,
    enclosures: Enclosures,
    verdict: Verdict,
    getsReceipt = true,
  ): Promise<OpenMessage> {
    const { copy, outbox, replies, writer } = this.deps;
    const opened = await writer.create(tx, { ...message, ...verdict }, enclosures);
    const stored = toMessage(opened.row);
    if (verdict.notice !== 'own' || stored.kind === 'other') return opened;
    outbox.enqueue(tx, buildArrivalNotification(stored, this.publicUrl, copy.lastKnown().serviceTitles));
    // Spam and a rush get no receipt either, so the form cannot be used to flood other people's mailboxes.
    if (getsReceipt) await replies.queueReceipt(tx, opened.row);
    return opened;
  }

  /** Decides whether a message is spam and, if it is not, how the operator hears of it. */
  private async screen(
    tx: Tx,
    message: NewMessage,
    spamSignals: SpamSignals,
    client?: Client,
  ): Promise<Verdict> {
    const lookalikes = await findLookalikes(tx, message, this.publicUrl);
    const spamReason = await findSpamReason(tx, message, spamSignals, lookalikes);
    if (spamReason) return { spamReason, notice: null };
    const notice = await chooseNotice(tx, message, {
      hasLookalike: lookalikes.length > 0,
      // The count includes this submission.
      hasClientSentOthers: async () =>
        client !== undefined && (await this.deps.limits.readCount(tx, rateLimits.submission, client)) > 1,
    });
    return { spamReason, notice };
  }
}
