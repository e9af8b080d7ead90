import { unlessPlaceholder } from '@postern/contracts/mailto';
import { dayMs } from '@postern/contracts/days';
import { linkRevoked, replySchema, splitAddresses } from '@postern/contracts/thread';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import { system, type Actor } from '../../../platform/actor';
import { addMilliseconds, type Clock } from '../../../platform/clock';
import type { Config } from '../../../platform/config';
import { Refusal, validate } from '../../../platform/errors';
import type { CopyService } from '../../copy/copy.service';
import type { CopyChange } from '../../listeners';
import type { OutboxService } from '../../outbox/outbox.service';
import type { AttachmentService, IncomingFiles } from '../message/attachment.service';
import { Message, type MessageRow } from '../message/inbox.entity';
import type { MessageWriter } from '../message/message-writer.service';
import type { NewEntry, OpenMessage } from '../message/open-message';
import { hasRepeatedEntry, toFingerprint } from '../message/repeats';
import { identifyMessage, revokedLinks } from '../message/revocation-kinds';
import type { InboxSettingService } from '../message/setting.service';
import { ThreadEntry } from '../message/thread.entity';
import { requireMessage } from '../message/visibility';
import { hasLink } from '../sealing/case-link';
import type { TriageService } from '../triage/triage.service';
import { buildThreadMail, type Firm } from './thread-mail';

interface Dependencies {
  readonly attachments: AttachmentService;
  readonly copy: CopyService;
  readonly inboxSettings: InboxSettingService;
  readonly outbox: OutboxService;
  readonly triage: TriageService;
  readonly writer: MessageWriter;
}

interface NewReply {
  readonly id: number;
  readonly files: IncomingFiles;
  /** The fields are complete once the files have been read. */
  readonly readFields: () => unknown;
  readonly idempotencyKey?: string;
}

/** An answer that names no way may have been written for a link that was revoked since, so it is not mailed then. */
async function goesToLink(tx: Tx, message: MessageRow, via: 'link' | 'mail' | undefined): Promise<boolean> {
  if (await hasLink(tx, message.id)) {
    if (via === 'mail')
      throw new Refusal('conflict', 'This report has a private link, so its answers are not mailed.');
    return true;
  }
  if (via === 'link') throw new Refusal('conflict', linkRevoked);
  if (!via && !message.isSealed && (await revokedLinks.has(tx, identifyMessage(message))))
    throw new Refusal('conflict', `${linkRevoked} To mail it in the clear, send it with via: "mail".`);
  return false;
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
  async send({ id, files: incoming, readFields, idempotencyKey }: NewReply, actor: Actor): Promise<void> {
    const { attachments, copy, inboxSettings, writer } = this.deps;
    await copy.read();
    const sealer = await this.db.read((em) => writer.findSealer(em, id));
    await attachments.receive(incoming, { sealer }, (files) => {
      const { text, cc: ccText, via } = validate(replySchema, readFields());
      const cc = splitAddresses(ccText);
      const fingerprint = toFingerprint(idempotencyKey, [text, cc], files);
      return this.db.write(async (tx) => {
        const opened = await writer.open(tx, id, actor);
        // A repeat is recognized first, because the link that it went to may have been revoked since.
        if (await hasRepeatedEntry(tx, opened.row, fingerprint)) return;
        const signature = (await inboxSettings.get(tx, 'signatures'))[actor.id ?? 0];
        const signed = signature ? `${text}\n\n${signature}` : text;
        const reply = { direction: 'out', text: signed, cc, files, fingerprint } as const;
        if (await goesToLink(tx, opened.row, via)) await this.postToCase(opened, reply);
        else await this.queueMail(opened, reply);
      });
    });
  }

  /** Tries a reply's mail again at once. */
  retry(id: number, entryId: number, actor: Actor): Promise<void> {
    return this.changeUnsent(id, entryId, actor, (tx) => this.deps.outbox.retryCopies(tx, entryId));
  }

  cancel(id: number, entryId: number, actor: Actor): Promise<void> {
    return this.changeUnsent(id, entryId, actor, (tx) =>
      this.deps.outbox.dismissUndelivered(tx, { replyId: entryId }),
    );
  }

  /** The first reply counts from the moment when the mail server accepts it. */
  async recordCopy(tx: Tx, { replyId, address, state, error }: CopyChange): Promise<void> {
    const { triage, writer } = this.deps;
    await writer.lock(tx);
    const reply = await tx.findOne(ThreadEntry, { id: replyId });
    if (!reply) return;
    if (address !== reply.address && state === 'failed') reply.bounce ??= error;
    if (address !== reply.address || state !== 'sent') return;
    // The move to replied is the author's, even if they have left since.
    const opened = await writer.open(tx, reply.message.id, { ...system, id: reply.personId ?? null });
    const message = opened.row;
    reply.sentAt ??= this.clock();
    if (message.kind === 'enquiry') message.firstReplyAt ??= reply.sentAt;
    if (message.status === 'new') await triage.apply(opened, { id: message.id, status: 'replied' }, []);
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

  private changeUnsent(
    id: number,
    entryId: number,
    actor: Actor,
    change: (tx: Tx) => Promise<unknown>,
  ): Promise<void> {
    return this.db.write(async (tx) => {
      await requireMessage(tx, id, actor);
      if ((await this.deps.outbox.findUnsentReplies(tx, [id])).has(entryId)) await change(tx);
    });
  }

  private async queueMail(opened: OpenMessage, reply: NewEntry): Promise<void> {
    const { tx, row: message } = opened;
    const { text, cc = [], files } = reply;
    const { id, email: address } = message;
    if (message.isSealed)
      throw new Refusal(
        'invalid',
        'This report is sealed and has no private link. Answer from your own mail program.',
      );
    if (!this.config.mail) throw new Refusal('invalid', 'No mail can be sent, because SMTP_URL is not set.');
    if (!address) throw new Refusal('invalid', 'This lead has no email address. Add one under Edit Details.');
    const personal = { senderName: opened.actor.name, to: [address], cc, files };
    const mail = { ...(await buildThreadMail(tx, message, text, this.describeFirm(message))), personal };
    const replyId = await opened.addEntry({ ...reply, address, mailId: mail.thread?.mailId });
    this.deps.outbox.enqueue(tx, {
      type: 'reply',
      label: `Reply to #${id}`,
      messageId: id,
      replyId,
      recipients: [address, ...cc],
      mail,
    });
  }

  /** The mail cannot hold the link, which only the sender has. */
  private async postToCase(opened: OpenMessage, reply: NewEntry): Promise<void> {
    const { tx, row: message } = opened;
    const { id } = message;
    if (reply.cc?.length)
      throw new Refusal('invalid', 'An answer to this report is not mailed, so it takes no Cc.');
    const text = `An answer to your report #${id} is waiting.\n\nTo read it, open the private link that you got when you sent the report. If you have lost that link, reply to this mail.`;
    const mail =
      this.config.mail &&
      (await buildThreadMail(tx, message, text, this.describeFirm(message), { isAutomatic: true }));
    if (mail)
      this.deps.outbox.enqueue(tx, {
        type: 'case.answered',
        label: `An answer waits on #${id}`,
        messageId: id,
        mail,
      });
    await opened.addEntry({ ...reply, sentAt: this.clock(), mailId: mail?.thread?.mailId });
  }

  /** Answers go to the address on the home page. Only with no mailbox to read do a report's go to the security one. */
  private describeFirm({ kind }: MessageRow): Firm {
    const { name, contactEmail, securityEmail } = this.deps.copy.lastKnown().brand;
    const address = kind === 'report' && !this.config.imapUrl ? securityEmail : contactEmail;
    return { name, publicUrl: this.config.site.publicUrl, replyTo: unlessPlaceholder(address) ?? undefined };
  }
}
