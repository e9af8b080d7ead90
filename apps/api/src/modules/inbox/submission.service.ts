import type { EnquiryInput } from '@postern/contracts/enquiry';
import { rateLimits } from '@postern/contracts/limits';
import type { Origin } from '@postern/contracts/origin';
import type { Report, ReportInput } from '@postern/contracts/report';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import type { Client } from '../../platform/client';
import type { Clock } from '../../platform/clock';
import type { TrafficService } from '../analytics/traffic.service';
import type { CopyService } from '../copy/copy.service';
import type { FileFacts } from '../files/file.service';
import type { LimitService } from '../limits/limit.service';
import type { OutboxService } from '../outbox/outbox.service';
import type { AttachmentService } from './attachment.service';
import type { MessageRow } from './inbox.entity';
import { findLookalikes } from './lookalikes';
import { toMessage } from './message-mappers';
import { chooseNotice } from './notice-rate';
import { buildArrivalNotification } from './notifications';
import type { ReplyService } from './reply.service';
import { findSpamReason, type SpamSignals } from './spam';
import { describeFiles, findRepeat, insertMessage, toFingerprint, type NewMessage } from './store-message';

/** The visitor who submits a form. */
export interface Sender {
  readonly client: Client;
  readonly idempotencyKey: string | undefined;
  readonly files?: readonly FileFacts[];
}

interface FirstMail extends Pick<MessageRow, 'date' | 'subject' | 'mailId'> {
  readonly name: string;
  readonly address: string;
  readonly text: string;
  readonly files: readonly FileFacts[];
  readonly isFlagged: boolean;
}

type Verdict = Pick<MessageRow, 'spamReason' | 'notice'>;

interface Dependencies {
  readonly attachments: AttachmentService;
  readonly replies: ReplyService;
  readonly copy: CopyService;
  readonly limits: LimitService;
  readonly outbox: OutboxService;
  readonly traffic: TrafficService;
}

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

  /** Gives the words that confirm it to the sender. */
  async submitEnquiry(input: EnquiryInput, sender: Sender): Promise<string> {
    const { name, email, company, phone, service, message, attribution } = input;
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
    } as const;
    await this.store(fields, input, sender, async (tx) =>
      attribution ? this.deps.traffic.noteEnquiry(tx, sender.client, attribution.firstVisit) : undefined,
    );
    return (await this.deps.copy.readOrLastKnown()).contact.labels.sentText;
  }

  async submitReport(input: ReportInput, sender: Sender): Promise<Report> {
    const { title, description, location, contactEmail, isUrgent } = input;
    const fields = {
      kind: 'report',
      status: 'pending',
      heading: title,
      body: description,
      email: contactEmail,
      location,
      isUrgent,
    } as const;
    const { id, date } = await this.store(fields, input, sender);
    // The status is always 'pending', so submitting again does not reveal what the operator has done since.
    return {
      id,
      title,
      description,
      location,
      contactEmail,
      isUrgent,
      date: date.toISOString(),
      status: 'pending',
    };
  }

  /** Stores a mail that belongs to no thread as an enquiry. */
  async submitMail(tx: Tx, { name, address, text, files, isFlagged, ...mail }: FirstMail): Promise<void> {
    const message = {
      kind: 'enquiry',
      status: 'new',
      heading: name,
      email: address,
      body: text,
      source: 'Email',
      ...mail,
    } as const;
    const flagged = { spamReason: 'The mail provider marked it as spam.', notice: null };
    await this.insert(tx, message, files, isFlagged ? flagged : await this.screen(tx, message, {}));
  }

  /** Stores the message and queues its notification. A repeated submission returns the row of the first. */
  private store(
    fields: Omit<NewMessage, 'date'>,
    spamSignals: SpamSignals,
    { client, idempotencyKey, files = [] }: Sender,
    findOrigin?: (tx: Tx) => Promise<Origin | undefined>,
  ): Promise<MessageRow> {
    const fingerprint = toFingerprint(
      idempotencyKey,
      files.length > 0 ? [fields, describeFiles(files)] : fields,
    );
    return this.db.write(async (tx) => {
      const earlier = await findRepeat(this.db, tx, fingerprint);
      if (earlier) return earlier;
      await this.deps.limits.count(tx, rateLimits.submission, client);
      const origin = await findOrigin?.(tx);
      const message = { ...fields, ...origin, fingerprint, date: this.clock() };
      return this.insert(tx, message, files, await this.screen(tx, message, spamSignals, client));
    });
  }

  private async insert(
    tx: Tx,
    message: NewMessage,
    files: readonly FileFacts[],
    verdict: Verdict,
  ): Promise<MessageRow> {
    const { attachments, copy, outbox, replies } = this.deps;
    const row = await insertMessage(this.db, tx, { ...message, ...verdict });
    await attachments.attach(tx, row, files);
    if (row.notice !== 'own') return row;
    outbox.enqueue(
      tx,
      buildArrivalNotification(toMessage(row), this.publicUrl, copy.lastKnown().serviceTitles),
    );
    // Spam and a rush get no receipt either, so the form cannot be used to flood other people's mailboxes.
    await replies.queueReceipt(tx, row);
    return row;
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
