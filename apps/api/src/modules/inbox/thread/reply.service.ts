import { dayMs } from '@postern/contracts/days';
import { unlessPlaceholder } from '@postern/contracts/mailto';
import {
  answeredMeanwhile,
  type Copies,
  type Correction,
  linkRevoked,
  replySchema,
  signReply,
  splitAddresses,
} from '@postern/contracts/thread';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import type { Actor } from '../../../platform/actor';
import { addMilliseconds, type Clock } from '../../../platform/clock';
import type { Config } from '../../../platform/config';
import { Refusal, validate } from '../../../platform/errors';
import type { MailContent } from '../../../platform/notification';
import type { LibraryFileService } from '../../library/library-file.service';
import type { OutboxService } from '../../outbox/outbox.service';
import type { AttachmentService, IncomingFiles } from '../message/attachment.service';
import { changeAddress } from '../message/change-address';
import type { MessageWriter } from '../message/message-writer.service';
import type { NewEntry, OpenMessage } from '../message/open-message';
import { hasRepeatedEntry, toFingerprint } from '../message/repeats';
import type { FirmService } from '../people/firm.service';
import { listEmails } from '../people/participants';
import { newestFirst } from '../people/turn';
import { Message, type MessageRow } from '../store/inbox.entity';
import { identifyMessage, revokedLinks } from '../store/revocation-kinds';
import type { InboxSettingService } from '../store/setting.service';
import { Attachment, Party, ThreadEntry, type PartyRow } from '../store/thread.entity';
import type { CopyStateService } from './copy-state.service';
import { withPapers } from './papers';
import { listWays, suggestSubject } from './reply-draft';
import { buildThreadMail, formatOwnSubject, type Letterhead } from './thread-mail';

interface Dependencies {
  readonly attachments: AttachmentService;
  readonly copyStates: CopyStateService;
  readonly firm: FirmService;
  readonly inboxSettings: InboxSettingService;
  readonly libraryFiles: LibraryFileService;
  readonly outbox: OutboxService;
  readonly writer: MessageWriter;
}

interface NewReply {
  readonly id: number;
  readonly files: IncomingFiles;
  /** The fields are complete once the files have been read. */
  readonly readFields: () => unknown;
  readonly idempotencyKey?: string;
}

type Way = 'link' | 'mail';

const noMailServer = (): Refusal =>
  new Refusal('invalid', 'No mail can be sent, because no outgoing server is set up.');

const toPeople = (addresses: string): NewEntry['to'] =>
  splitAddresses(addresses).map((address) => ({ name: '', address }));

/** An answer that names no way may have been written for a link that was revoked since, so it is not mailed then. */
async function chooseWay(tx: Tx, message: MessageRow, via: Way | undefined): Promise<Way> {
  if (message.kind === 'other')
    throw new Refusal('invalid', 'Make it an inquiry or a flaw report before you reply.');
  const ways = await listWays(tx, message);
  const hasLink = ways.includes('link');
  if (via === 'link' && !hasLink) throw new Refusal('conflict', linkRevoked);
  if (via === 'mail' && hasLink && !ways.includes('mail'))
    throw new Refusal('conflict', 'This flaw report has a private link, so its answers are not mailed.');
  const [usual] = ways;
  if (!usual)
    throw new Refusal(
      'invalid',
      'This flaw report is sealed and has no private link. Answer from your own mail program.',
    );
  if (via) return via;
  if (!hasLink && (await revokedLinks.has(tx, identifyMessage(message))))
    throw new Refusal('conflict', `${linkRevoked} To mail it in the clear, send it with via: "mail".`);
  const last = await tx.findOne(ThreadEntry, { message, direction: 'in', isAutomatic: false }, newestFirst);
  if (message.isSealed && last?.isOnPage === false)
    throw new Refusal(
      'conflict',
      'The last mail may be from someone who does not hold the private link. Answer it from your own mail program, or send this with via: "link".',
    );
  return usual;
}

/** Sends the firm's mail to a thread's people: replies, and the optional receipt. */
export class ReplyService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly deps: Dependencies,
  ) {}

  /** Adds a reply to the thread and queues its mail, in one transaction. A repeat does nothing. */
  async send({ id, files: uploads, readFields, idempotencyKey }: NewReply, actor: Actor): Promise<void> {
    const { attachments, firm, inboxSettings, libraryFiles, writer } = this.deps;
    await firm.refresh();
    const incoming = withPapers(libraryFiles, uploads, () => validate(replySchema, readFields()).papers);
    await attachments.receive(incoming, { sealer: await writer.findSealer(id) }, (files) => {
      const { text, to, cc, subject, via, seenEntryId } = validate(replySchema, readFields());
      const given = [to, subject].filter((value) => value !== undefined);
      const fingerprint = toFingerprint(idempotencyKey, [text, splitAddresses(cc), ...given], files);
      return this.db.write(async (tx) => {
        const opened = await writer.open(tx, id, actor);
        const { row: message } = opened;
        // A repeat is recognized first, because the link that it went to may have been revoked since.
        if (await hasRepeatedEntry(tx, message, fingerprint)) return;
        const way = await chooseWay(tx, message, via);
        const unseen = { message, direction: 'out', isAutomatic: false, id: { $gt: seenEntryId } } as const;
        const byOthers = { $or: [{ personId: null }, { personId: { $ne: actor.id } }] };
        if (seenEntryId !== undefined && (await tx.count(ThreadEntry, { ...unseen, ...byOthers })))
          throw new Refusal('conflict', answeredMeanwhile);
        const signature = (await inboxSettings.get(tx, 'signatures'))[actor.id ?? 0];
        const reply = { direction: 'out', text: signReply(text, signature), files, fingerprint } as const;
        if (way === 'mail')
          return this.queueMail(opened, {
            ...reply,
            subject,
            to: toPeople(to ?? message.email ?? ''),
            cc: toPeople(cc),
          });
        if (cc || (to && to.toLowerCase() !== message.emailKey))
          throw new Refusal(
            'invalid',
            'An answer to this flaw report is not mailed, so it takes no Cc and no other address.',
          );
        await this.postToCase(opened, reply);
      });
    });
  }

  /** Tries at once the copies of a reply that have not arrived. One that came back is mailed anew. */
  async retry(copies: Copies, actor: Actor): Promise<void> {
    await this.deps.firm.refresh();
    await this.db.write(async (tx) => {
      const opened = await this.deps.writer.open(tx, copies.id, actor);
      await this.resend(opened, await this.findUnsent(opened, copies));
    });
  }

  cancel(copies: Copies, actor: Actor): Promise<void> {
    return this.db.write(async (tx) => {
      const opened = await this.deps.writer.open(tx, copies.id, actor);
      for (const { email } of await this.findUnsent(opened, copies))
        await this.deps.outbox.dismissUndelivered(tx, { replyId: copies.entryId, recipient: email });
    });
  }

  /** Corrects the address of a copy that has not arrived, in the whole thread, and sends that copy there. */
  async correct({ email, ...copies }: Correction, actor: Actor): Promise<void> {
    await this.deps.firm.refresh();
    await this.db.write(async (tx) => {
      const opened = await this.deps.writer.open(tx, copies.id, actor);
      const [copy] = await this.findUnsent(opened, copies);
      if (!copy) return;
      if (copy.emailKey !== email.toLowerCase()) await changeAddress(opened, copy.email, email);
      await this.resend(opened, await this.findUnsent(opened, copies));
    });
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
    const mail = await this.buildAutomaticMail(tx, message, await inboxSettings.get(tx, 'receiptText'));
    outbox.enqueue(tx, { type: 'receipt', label: `Receipt for #${id}`, messageId: id, mail });
  }

  /** Builds a mail whose answer joins the thread. It goes to the lead, unless `to` is given. */
  async buildAutomaticMail(
    tx: Tx,
    message: MessageRow,
    text: string,
    to = message.email ?? '',
  ): Promise<MailContent> {
    const letterhead = await this.describeFirm(tx, message);
    const subject = formatOwnSubject(message, letterhead.name);
    return { ...(await buildThreadMail(tx, message, { subject, text }, letterhead)), to };
  }

  private findUnsent(
    { tx, row: message }: OpenMessage,
    { entryId, recipientId }: Copies,
  ): Promise<PartyRow[]> {
    return tx.find(Party, {
      message,
      entryId,
      state: ['waiting', 'failed'],
      ...(recipientId && { id: recipientId }),
    });
  }

  private async resend(opened: OpenMessage, copies: readonly PartyRow[]): Promise<void> {
    const { tx, row } = opened;
    const entry = await tx.findOne(ThreadEntry, { id: copies[0]?.entryId ?? 0 });
    if (!entry) return;
    const unqueued: PartyRow[] = [];
    for (const copy of copies)
      if ((await this.deps.outbox.retryCopies(tx, entry.id, copy.email)) === 0) unqueued.push(copy);
    if (unqueued.length === 0) return;
    if (entry.reason || row.isSealed)
      throw new Refusal(
        'invalid',
        'This mail cannot be sent again from here. Send it from your own mail program.',
      );
    if (!this.config.mail) throw noMailServer();

    const { name, ...letterhead } = await this.describeFirm(tx, row);
    const subject = entry.subject ?? (await suggestSubject(tx, row, name));
    const { thread, ...mail } = await buildThreadMail(
      tx,
      row,
      { subject, text: entry.text },
      { name, ...letterhead },
    );
    const mailId = entry.mailId ?? thread.mailId;
    const references = thread.references.filter((reference) => reference !== mailId);
    await this.enqueue(opened, entry.id, { ...mail, thread: { mailId, references } }, unqueued);
    for (const copy of unqueued) await this.deps.copyStates.change(opened, copy, 'waiting', null);
  }

  private async queueMail(opened: OpenMessage, reply: NewEntry): Promise<void> {
    const { tx, row: message } = opened;
    const { text, files } = reply;
    if (!this.config.mail) throw noMailServer();
    if (!reply.to?.length)
      throw new Refusal('invalid', 'This lead has no email address. Add one under Edit Details.');
    const fileBytes = files.reduce((total, { size }) => total + size, 0);
    const sizeProblem = await this.deps.outbox.channels.findSizeProblem(tx, {
      textBytes: Buffer.byteLength(text),
      fileBytes,
    });
    if (sizeProblem) throw new Refusal('too-large', sizeProblem, { errors: { files: sizeProblem } });

    const letterhead = await this.describeFirm(tx, message);
    const subject = reply.subject ?? (await suggestSubject(tx, message, letterhead.name));
    const mail = await buildThreadMail(tx, message, { subject, text }, letterhead);
    const entry = { ...reply, subject: mail.subject, mailId: mail.thread.mailId, isQueued: true };
    const entryId = await opened.addEntry(entry);
    if (entryId) await this.enqueue(opened, entryId, mail);
  }

  /** @param copies are those to send, if not all */
  private async enqueue(
    { tx, row }: OpenMessage,
    replyId: number,
    mail: MailContent,
    copies?: readonly PartyRow[],
  ): Promise<void> {
    const inOrder = { orderBy: { id: 'asc' } } as const;
    const parties = await tx.find(Party, { entryId: replyId }, inOrder);
    const files = await tx.find(Attachment, { message: row, entryId: replyId }, inOrder);
    const { personId } = await tx.findOneOrFail(ThreadEntry, replyId);
    const { team } = await this.deps.firm.describe(tx);
    const personal = {
      senderName: team.find(({ id }) => id === personId)?.name ?? '',
      to: listEmails(parties, 'to'),
      cc: listEmails(parties, 'cc'),
      files: files.map(({ fileId, name, size }) => ({ id: fileId, name, size })),
    };
    this.deps.outbox.enqueue(tx, {
      type: 'reply',
      label: `Reply to #${row.id}`,
      messageId: row.id,
      replyId,
      recipients: (copies ?? parties).map(({ email }) => email),
      mail: { ...mail, personal },
    });
  }

  /** The mail cannot hold the link, which only the sender has. */
  private async postToCase(opened: OpenMessage, reply: NewEntry): Promise<void> {
    const { tx, row: message } = opened;
    const { id } = message;
    const text = `An answer to your report #${id} is waiting.\n\nTo read it, open the private link that you got when you sent the report. If you have lost that link, reply to this mail.`;
    const mail = this.config.mail && (await this.buildAutomaticMail(tx, message, text));
    if (mail)
      this.deps.outbox.enqueue(tx, {
        type: 'case.answered',
        label: `An answer waits on #${id}`,
        messageId: id,
        mail,
      });
    await opened.addEntry({ ...reply, isOnPage: true, mailId: mail?.thread?.mailId });
  }

  /** Answers about a report go to the security address, unless only the contact mailbox is known to be read. */
  private async describeFirm(tx: Tx, { kind }: MessageRow): Promise<Letterhead> {
    const { name, contactEmail, securityEmail, imapUser, securityRoute } = await this.deps.firm.describe(tx);
    const readsSecurityMail =
      imapUser === securityEmail.toLowerCase() ||
      (await this.deps.inboxSettings.get(tx, 'readSecurityEmail')) === securityRoute;
    const address =
      kind === 'report' && (!this.config.imapUrl || readsSecurityMail) ? securityEmail : contactEmail;
    return { name, publicUrl: this.config.site.publicUrl, replyTo: unlessPlaceholder(address) ?? undefined };
  }
}
