import { unlessPlaceholder } from '@postern/contracts/mailto';
import { dayMs } from '@postern/contracts/days';
import { linkRevoked, replySchema, splitAddresses } from '@postern/contracts/thread';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { system, type Actor } from '../../platform/actor';
import { addMilliseconds, type Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { Refusal, validate } from '../../platform/errors';
import type { MailContent, MailFile } from '../../platform/notification';
import type { CopyService } from '../copy/copy.service';
import type { OutboxService } from '../outbox/outbox.service';
import type { AttachmentService, IncomingFiles } from './attachment.service';
import { hasLink } from './case-link';
import { Message, type MessageRow } from './inbox.entity';
import { identifyMessage, revokedLinks } from './revocation-kinds';
import type { SealService } from './seal.service';
import { openSearchIndex } from './search-index';
import type { InboxSettingService } from './setting.service';
import { hasRepeatedEntry, lockMessages, toFingerprint } from './store-message';
import { buildThreadMail, type Firm } from './thread-mail';
import { ThreadEntry, type ThreadEntryRow } from './thread.entity';
import type { TriageService } from './triage.service';
import { requireMessage } from './visibility';

interface Dependencies {
  readonly attachments: AttachmentService;
  readonly copy: CopyService;
  readonly inboxSettings: InboxSettingService;
  readonly outbox: OutboxService;
  readonly seals: SealService;
  readonly triage: TriageService;
}

interface NewReply {
  readonly id: number;
  readonly files: IncomingFiles;
  /** The fields are complete once the files have been read. */
  readonly readFields: () => unknown;
  readonly idempotencyKey?: string;
}

type Draft = Pick<ThreadEntryRow, 'message' | 'text' | 'personId' | 'fingerprint'>;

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
    const { attachments, copy, inboxSettings, seals } = this.deps;
    await copy.read();
    const sealer = await seals.forMessage(id);
    await attachments.receive(incoming, { sealer }, (files) => {
      const { text, cc: ccText, via } = validate(replySchema, readFields());
      const cc = splitAddresses(ccText);
      const fingerprint = toFingerprint(idempotencyKey, [text, cc], files);
      return this.db.write(async (tx) => {
        await lockMessages(this.db, tx);
        const message = await requireMessage(tx, id, actor);
        if (await hasRepeatedEntry(tx, message, fingerprint)) return;
        const isForLink = await goesToLink(tx, message, via);
        await seals.confirmForMessage(tx, id, sealer);
        const signature = (await inboxSettings.get(tx, 'signatures'))[actor.id ?? 0];
        const signed = signature ? `${text}\n\n${signature}` : text;
        const draft = {
          message,
          text: (await sealer?.text(signed)) ?? signed,
          personId: actor.id,
          fingerprint,
        };
        const replyId = isForLink
          ? await this.postToCase(tx, draft, cc)
          : await this.queueMail(tx, draft, { senderName: actor.name, cc, files });
        await attachments.attach(tx, message, files, replyId);
        await openSearchIndex(this.db).enqueue(tx, id);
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
  async markSent(tx: Tx, replyId: number, problem: string | undefined): Promise<void> {
    await lockMessages(this.db, tx);
    const reply = await tx.findOne(ThreadEntry, { id: replyId }, { populate: ['message'] });
    if (!reply) return;
    const { message } = reply;
    reply.sentAt ??= this.clock();
    reply.bounce ??= problem;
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

  private insertReply(
    tx: Tx,
    fields: Draft & Partial<Pick<ThreadEntryRow, 'address' | 'cc' | 'mailId' | 'sentAt'>>,
  ): Promise<number> {
    return tx.insert(ThreadEntry, {
      direction: 'out',
      date: this.clock(),
      cc: '',
      isAutomatic: false,
      ...fields,
    });
  }

  private async queueMail(
    tx: Tx,
    draft: Draft,
    personal: NonNullable<MailContent['personal']>,
  ): Promise<number> {
    const { message, text } = draft;
    const { id, email: address } = message;
    if (message.isSealed)
      throw new Refusal(
        'invalid',
        'This report is sealed and has no private link. Answer from your own mail program.',
      );
    if (!this.config.mail) throw new Refusal('invalid', 'No mail can be sent, because SMTP_URL is not set.');
    if (!address) throw new Refusal('invalid', 'This lead has no email address. Add one under Edit Details.');
    const mail = { ...(await buildThreadMail(tx, message, text, this.describeFirm(message))), personal };
    const replyId = await this.insertReply(tx, {
      ...draft,
      address,
      cc: personal.cc.join(' '),
      mailId: mail.thread?.mailId,
    });
    this.deps.outbox.enqueue(tx, { type: 'reply', label: `Reply to #${id}`, messageId: id, replyId, mail });
    return replyId;
  }

  /** The mail cannot hold the link, which only the sender has. */
  private async postToCase(tx: Tx, draft: Draft, cc: readonly string[]): Promise<number> {
    const { message } = draft;
    const { id } = message;
    if (cc.length > 0)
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
    return this.insertReply(tx, { ...draft, sentAt: this.clock(), mailId: mail?.thread?.mailId });
  }

  /** Answers go to the address on the home page. Only with no mailbox to read do a report's go to the security one. */
  private describeFirm({ kind }: MessageRow): Firm {
    const { name, contactEmail, securityEmail } = this.deps.copy.lastKnown().brand;
    const address = kind === 'report' && !this.config.imapUrl ? securityEmail : contactEmail;
    return { name, publicUrl: this.config.site.publicUrl, replyTo: unlessPlaceholder(address) ?? undefined };
  }
}
