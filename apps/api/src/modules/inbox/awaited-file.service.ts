import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { system } from '../../platform/actor';
import type { Clock } from '../../platform/clock';
import type { TeamService } from '../auth/team.service';
import type { AttachmentService, ReceivedFile } from './attachment.service';
import { Message, MessageEntry, type MessageRow } from './inbox.entity';
import type { Sealer, SealService } from './seal.service';
import { openSearchIndex } from './search-index';
import { lockMessages } from './store-message';
import { ThreadEntry, ThreadKey } from './thread.entity';
import { setRead } from './unread';

interface Dependencies {
  readonly attachments: AttachmentService;
  readonly seals: SealService;
  readonly team: TeamService;
}

/** Says where a mail was stored. Without an entry, it began its message. */
export interface MailPlace {
  readonly messageId: number;
  readonly entryId?: number | null;
  /** When a lead is merged, its first mail becomes an entry of this date. */
  readonly date: Date;
}

interface StoredMail {
  readonly date: Date;
  readonly address: string;
  readonly mailId: string | undefined;
}

const newest = { orderBy: { id: 'desc' } } as const;

/** Adds a mail's files after its text, and says in the message's history what has become of them. */
export class AwaitedFileService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly deps: Dependencies,
  ) {}

  /**
   * Call this in the transaction that has stored the mail without its files.
   * @param messageId is given if the mail joined a thread
   */
  async announce(tx: Tx, { date, address, mailId }: StoredMail, messageId?: number): Promise<MailPlace> {
    const mail = { date, mailId: mailId ?? null };
    const entry = messageId && (await tx.findOneOrFail(ThreadEntry, { ...mail, message: messageId }, newest));
    const message = entry
      ? entry.message
      : await tx.findOneOrFail(Message, { ...mail, email: address }, newest);
    this.addLine(tx, message, 'A mail’s files wait in the mailbox until the server’s disk has room');
    return { messageId: message.id, entryId: entry ? entry.id : null, date };
  }

  /** Follows the mail through any merge. It gives undefined if the mail was deleted or erased. */
  async locate(tx: Tx, { messageId, entryId, date }: MailPlace): Promise<MailPlace | undefined> {
    if (entryId) {
      const entry = await tx.findOne(ThreadEntry, { id: entryId });
      return entry ? { messageId: entry.message.id, entryId, date } : undefined;
    }
    if (await tx.count(Message, { id: messageId })) return { messageId, date };
    const merged = await tx.findOne(ThreadKey, { key: `#${messageId}` });
    const entry =
      merged && (await tx.findOne(ThreadEntry, { message: merged.message, direction: 'in', date }, newest));
    return entry ? { messageId: entry.message.id, entryId: entry.id, date } : undefined;
  }

  async deliver(
    tx: Tx,
    stored: MailPlace,
    files: readonly ReceivedFile[],
    sealer: Sealer | undefined,
  ): Promise<void> {
    const { attachments, seals, team } = this.deps;
    await lockMessages(this.db, tx);
    const place = await this.locate(tx, stored);
    if (!place) return;
    const message = await tx.findOneOrFail(Message, { id: place.messageId });
    await seals.confirmForMessage(tx, message.id, sealer);
    await attachments.attach(tx, message, files, place.entryId ?? undefined);
    await openSearchIndex(this.db).enqueue(tx, message.id);
    await setRead(tx, message, false, system, await team.listColleagues(tx));
    this.addLine(tx, message, 'The files that waited in the mailbox were added');
  }

  async giveUp(tx: Tx, stored: MailPlace): Promise<void> {
    await lockMessages(this.db, tx);
    const place = await this.locate(tx, stored);
    const text = 'The files that waited could not be fetched. Look for their mail in your mail program';
    if (place) this.addLine(tx, tx.getReference(Message, place.messageId), text);
  }

  private addLine(tx: Tx, message: MessageRow, text: string): void {
    tx.create(MessageEntry, { message, isNote: false, date: this.clock(), text });
  }
}
