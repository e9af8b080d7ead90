import type { Tx } from '../../../db/tx';
import { system } from '../../../platform/actor';
import type { TeamService } from '../../auth/team.service';
import type { ReceivedFile } from '../message/attachment.service';
import { Message } from '../message/inbox.entity';
import type { MessageWriter } from '../message/message-writer.service';
import { ThreadEntry, ThreadKey } from '../message/thread.entity';
import { setRead } from '../message/unread';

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
    private readonly writer: MessageWriter,
    private readonly team: TeamService,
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
    await (await this.writer.open(tx, message.id, system)).record({ type: 'files awaited' });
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

  async deliver(tx: Tx, stored: MailPlace, files: readonly ReceivedFile[]): Promise<void> {
    await this.writer.lock(tx);
    const place = await this.locate(tx, stored);
    if (!place) return;
    const opened = await this.writer.open(tx, place.messageId, system);
    await opened.addFiles(files, place.entryId ?? undefined);
    await setRead(tx, opened.row, false, system, await this.team.listColleagues(tx));
    await opened.record({ type: 'files arrived' });
  }

  async giveUp(tx: Tx, stored: MailPlace): Promise<void> {
    const opened = await this.writer.openFound(
      tx,
      async () => (await this.locate(tx, stored))?.messageId,
      system,
    );
    await opened?.record({ type: 'files lost' });
  }
}
