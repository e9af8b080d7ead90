import { dayMs } from '@postern/contracts/days';
import { splitAddresses, type Reply } from '@postern/contracts/thread';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { system, type Actor } from '../../platform/actor';
import { addMilliseconds, type Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { Refusal } from '../../platform/errors';
import type { CopyService } from '../copy/copy.service';
import type { FileFacts } from '../files/file.service';
import type { MailFile, OutboxService } from '../outbox/outbox.service';
import type { AttachmentService } from './attachment.service';
import { Message, type MessageRow } from './inbox.entity';
import { openSearchIndex } from './search-index';
import type { InboxSettingService } from './setting.service';
import { describeFiles, lockMessages, toFingerprint } from './store-message';
import { buildThreadMail, type Firm } from './thread-mail';
import { ThreadEntry } from './thread.entity';
import type { TriageService } from './triage.service';
import { requireMessage } from './visibility';

interface Dependencies {
  readonly attachments: AttachmentService;
  readonly copy: CopyService;
  readonly inboxSettings: InboxSettingService;
  readonly outbox: OutboxService;
  readonly triage: TriageService;
}

interface NewReply extends Reply {
  readonly id: number;
  readonly files: readonly FileFacts[];
  readonly idempotencyKey?: string;
}

/** Sends the firm's mail to the people who wrote to it: replies, and the optional receipt. */
export class ReplyService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly deps: Dependencies,
  ) {}

  /** Adds a reply to the thread and queues its mail, in one transaction. A repeat does nothing. */
  async send({ id, text, cc: ccText, files, idempotencyKey }: NewReply, actor: Actor): Promise<void> {
    const { attachments, copy, inboxSettings, outbox } = this.deps;
    const cc = splitAddresses(ccText);
    const fingerprint = toFingerprint(idempotencyKey, [text, cc, describeFiles(files)]);
    await copy.read();
    await this.db.write(async (tx) => {
      await lockMessages(this.db, tx);
      const message = await requireMessage(tx, id, actor);
      if (fingerprint && (await tx.count(ThreadEntry, { message, fingerprint }))) return;
      if (!this.config.mail)
        throw new Refusal('invalid', 'No mail can be sent, because SMTP_URL is not set.');
      if (!message.email)
        throw new Refusal('invalid', 'This lead has no email address. Add one under Edit Details.');

      const signature = (await inboxSettings.get(tx, 'signatures'))[actor.id ?? 0];
      const signedText = signature ? `${text}\n\n${signature}` : text;
      const mail = await buildThreadMail(tx, message, signedText, this.describeFirm(message));
      const replyId = await tx.insert(ThreadEntry, {
        message,
        direction: 'out',
        date: this.clock(),
        text: signedText,
        address: message.email,
        cc: cc.join(' '),
        mailId: mail.thread?.mailId,
        personId: actor.id,
        isAutomatic: false,
        fingerprint,
      });
      await attachments.attach(tx, message, files, replyId);
      await openSearchIndex(this.db).enqueue(tx, id);
      const personal = { senderName: actor.name, cc, files };
      outbox.enqueue(tx, {
        type: 'reply',
        label: `Reply to #${id}`,
        messageId: id,
        replyId,
        mail: { ...mail, personal },
      });
    });
  }

  /** Tries a reply's mail again at once, or with `isCancelled`, gives it up. */
  async retry(id: number, entryId: number, isCancelled: boolean, actor: Actor): Promise<void> {
    const { outbox } = this.deps;
    const unsent = await this.db.read(async (em) =>
      outbox.findUnsentReplies(em, [(await requireMessage(em, id, actor)).id]),
    );
    const delivery = unsent.get(entryId);
    if (delivery) await (isCancelled ? outbox.dismiss(delivery.id) : outbox.retry(delivery.id));
  }

  readFile(file: MailFile): AsyncIterable<Uint8Array> {
    return this.deps.attachments.read(file);
  }

  /** The first reply counts from the moment when the mail server accepts it. */
  async markSent(tx: Tx, replyId: number): Promise<void> {
    await lockMessages(this.db, tx);
    const reply = await tx.findOne(ThreadEntry, { id: replyId }, { populate: ['message'] });
    if (!reply) return;
    const { message } = reply;
    reply.sentAt ??= this.clock();
    if (message.kind === 'enquiry') message.firstReplyAt ??= reply.sentAt;
    if (message.status !== 'new') return;
    await this.deps.triage.apply(
      tx,
      message,
      { id: message.id, status: 'replied' },
      { ...system, id: reply.personId ?? null },
      [],
    );
  }

  /** Queues the owner's fixed text, if that is switched on and the address has had none within a day. */
  async queueReceipt(tx: Tx, message: MessageRow): Promise<void> {
    const { inboxSettings, outbox } = this.deps;
    const { id, emailKey } = message;
    if (!this.config.mail || !emailKey || !(await inboxSettings.get(tx, 'sendsReceipt'))) return;
    await this.db.lock(tx, `receipt ${emailKey}`);
    const now = this.clock();
    if (await tx.count(Message, { emailKey, receiptAt: { $gt: addMilliseconds(now, -dayMs) } })) return;
    message.receiptAt = now;
    const text = await inboxSettings.get(tx, 'receiptText');
    const mail = await buildThreadMail(tx, message, text, this.describeFirm(message), { isAutomatic: true });
    outbox.enqueue(tx, { type: 'receipt', label: `Receipt for #${id}`, messageId: id, mail });
  }

  /** Answers go to the address on the home page. Only with no mailbox to read do a report's go to the security one. */
  private describeFirm({ kind }: MessageRow): Firm {
    const { name, contactEmail, securityEmail } = this.deps.copy.lastKnown().brand;
    const address = kind === 'report' && !this.config.imapUrl ? securityEmail : contactEmail;
    const isPlaceholder = /^(contact|security)@example\.com$/.test(address);
    return { name, publicUrl: this.config.site.publicUrl, replyTo: isPlaceholder ? undefined : address };
  }
}
