import type { Tx } from '../../../db/tx';
import { system } from '../../../platform/actor';
import type { TeamService } from '../../auth/team.service';
import type { ReceivedFile } from '../message/attachment.service';
import type { MessageWriter } from '../message/message-writer.service';
import type { OpenMessage } from '../message/open-message';
import { setRead } from '../people/unread';
import { Message } from '../store/inbox.entity';
import { MergedLead, ThreadEntry } from '../store/thread.entity';

/** Says where a mail was stored. Without an entry, it began its message. */
export interface MailPlace {
  readonly messageId: number;
  readonly entryId?: number | null;
}

/** Adds a mail's files after its text, and says in the message's history what has become of them. */
export class AwaitedFileService {
  constructor(
    private readonly writer: MessageWriter,
    private readonly team: TeamService,
  ) {}

  /** Call this in the transaction that has stored the mail without its files. */
  async announce(tx: Tx, { messageId }: MailPlace): Promise<void> {
    await (await this.writer.open(tx, messageId, system)).record({ type: 'files awaited' });
  }

  /** Follows the mail through any merge. It gives undefined if the mail was deleted or erased. */
  async locate(
    tx: Tx,
    { messageId, entryId }: MailPlace,
  ): Promise<(MailPlace & { isOnPage?: boolean }) | undefined> {
    if (!entryId && (await tx.count(Message, { id: messageId, isOpeningDeleted: false })))
      return { messageId };
    const id = entryId ?? (await tx.findOne(MergedLead, { formerId: messageId }))?.entry.id;
    const entry = await tx.findOne(ThreadEntry, { id: id ?? 0 });
    return entry ? { messageId: entry.message.id, entryId: entry.id, isOnPage: entry.isOnPage } : undefined;
  }

  async deliver(tx: Tx, stored: MailPlace, files: readonly ReceivedFile[]): Promise<void> {
    const opened = await this.open(tx, stored);
    if (!opened) return;
    await opened.addFiles(files, (await this.locate(tx, stored))?.entryId ?? undefined);
    await setRead(tx, opened.row, false, system, await this.team.listColleagues(tx));
    await opened.record({ type: 'files arrived' });
  }

  async giveUp(tx: Tx, stored: MailPlace): Promise<void> {
    await (await this.open(tx, stored))?.record({ type: 'files lost' });
  }

  private open(tx: Tx, stored: MailPlace): Promise<OpenMessage | undefined> {
    return this.writer.openFound(tx, async () => (await this.locate(tx, stored))?.messageId, system);
  }
}
