import { text as readText } from 'node:stream/consumers';
import { toTopic } from '@postern/contracts/topic';
import type { Database } from '../../../db/database';
import type { Actor } from '../../../platform/actor';
import { Refusal } from '../../../platform/errors';
import type { AttachmentService } from '../message/attachment.service';
import { deleteCopies, deleteEntry, deleteFiles, deleteOpening, strikeEntry } from '../message/delete-parts';
import type { MessageWriter } from '../message/message-writer.service';
import type { OpenMessage } from '../message/open-message';
import { Striker } from '../message/strike';
import { inBatches } from '../store/in-batches';
import { Message } from '../store/inbox.entity';
import { Attachment, Party, ThreadEntry, WholeText } from '../store/thread.entity';
import { requireMessage } from '../store/visibility';

/** Describes what is about to be deleted from a thread. */
export interface Deleted {
  /** No earlier mail can quote it. */
  readonly since: Date;
  /** Null stands for the first message. */
  readonly entryIds: readonly (number | null)[];
  readonly mailIds: readonly string[];
  readonly striker: Striker;
}

const maxHeadBytes = 256 * 1024;

/** Gives the hashes of the files that an entry was the first to bring into its thread. */
async function listNewFiles({ tx, row: message }: OpenMessage, entryId: number | null): Promise<string[]> {
  const files = await tx.find(Attachment, { message }, { orderBy: { id: 'asc' } });
  return files
    .filter(
      (file) => (file.entryId ?? null) === entryId && files.find(({ hash }) => hash === file.hash) === file,
    )
    .map(({ hash }) => hash);
}

/** Deletes an entry or a file from a thread, with every copy of it there. */
export class DeletionService {
  constructor(
    private readonly db: Database,
    private readonly deps: { readonly attachments: AttachmentService; readonly writer: MessageWriter },
  ) {}

  /**
   * Without an entry, this deletes the first message. A repeat does nothing.
   * @param placeholder stands where the first message's text was
   */
  async deleteEntry(id: number, entryId: number | null, actor: Actor, placeholder?: string): Promise<void> {
    const deleted = await this.db.read(async (em) => {
      const message = await requireMessage(em, id, actor);
      if (entryId === null) return message.isOpeningDeleted ? null : { ...message, text: message.body };
      const entry = await em.findOne(ThreadEntry, { id: entryId, message });
      const whole = await em.findOne(WholeText, { entry: entryId });
      // What it quotes of this thread stays, but it may be the first to quote something else, as a forward is.
      return entry && { ...entry, quoted: whole?.text };
    });
    if (!deleted) return;
    const texts = [deleted.text, ...(await this.listNewLines(id, entryId, deleted))];
    const topic = toTopic(deleted.subject);
    // The head of a quotation has the subject after a colon.
    const striker = new Striker(texts, { phrases: topic ? [`: ${topic}`] : [] });
    await this.strikeQuotes(
      id,
      { since: deleted.date, entryIds: [entryId], mailIds: deleted.mailId ? [deleted.mailId] : [], striker },
      actor,
    );
    await this.change(id, actor, async (opened) => {
      const isOurs = 'direction' in deleted && deleted.direction === 'out';
      for (const hash of isOurs ? [] : await listNewFiles(opened, entryId)) await deleteCopies(opened, hash);
      await (entryId === null ? deleteOpening(opened, placeholder) : deleteEntry(opened, entryId));
      await opened.record({ type: 'entry deleted' });
    });
  }

  /** The mail's kept original holds the file too, so it goes as well. */
  deleteFile(id: number, fileId: number, actor: Actor): Promise<void> {
    return this.change(id, actor, async (opened) => {
      const file = await opened.tx.findOne(Attachment, { id: fileId, message: id });
      if (!file) return;
      const entryId = file.entryId ?? null;
      if (entryId && (await opened.tx.count(Party, { entryId, state: 'waiting' })))
        throw new Refusal(
          'conflict',
          'This file’s reply has not been mailed yet. Send or cancel that first.',
        );
      await deleteCopies(opened, file.hash);
      await opened.record({ type: 'file deleted' });
    });
  }

  /**
   * Takes words out of the quoted history and the kept originals of a thread's mails from a date on, and out of all that
   * come later. Each mail has a transaction of its own. Call this before the words are deleted, so that a crash can be made good.
   */
  async strikeQuotes(
    id: number,
    { since, entryIds: deletedIds, mailIds, striker }: Deleted,
    actor: Actor,
  ): Promise<void> {
    const { writer } = this.deps;
    const attachedIds = await this.findAttachedMails(id, mailIds);
    const entryIds = await this.db.write(async (tx) => {
      const opened = await writer.open(tx, id, actor);
      opened.row.dropsQuotes = true;
      await deleteFiles(opened, { id: attachedIds });
      if (opened.row.date >= since && !deletedIds.includes(null)) await strikeEntry(opened, null, striker);
      const entries = await tx.find(ThreadEntry, { message: id, date: { $gte: since } }, { fields: ['id'] });
      return entries.map((entry) => entry.id).filter((entryId) => !deletedIds.includes(entryId));
    });
    for await (const [entryId = 0] of inBatches(entryIds, 1))
      await this.db.write(async (tx) => strikeEntry(await writer.open(tx, id, actor), entryId, striker));
  }

  /** Finds the files that are one of these mails, or an answer to one, by the Message-IDs in their headers. */
  private async findAttachedMails(id: number, mailIds: readonly string[]): Promise<number[]> {
    const files = await this.db.read((em) => em.find(Attachment, { message: id }));
    const found: number[] = [];
    for (const file of files.filter(({ name, size }) => size > 0 && /\.eml$/i.test(name))) {
      const head = this.deps.attachments.read({ id: file.fileId, size: Math.min(file.size, maxHeadBytes) });
      const text = await readText(head);
      if (mailIds.some((mailId) => text.includes(mailId))) found.push(file.id);
    }
    return found;
  }

  /** Gives the lines of a mail's quoted history that no earlier part of the thread has. */
  private async listNewLines(
    id: number,
    entryId: number | null,
    { quoted }: { quoted?: string; text: string },
  ): Promise<string[]> {
    if (!quoted) return [];
    const known = await this.db.read(async (em) => [
      (await em.findOneOrFail(Message, id)).body,
      ...(await em.find(ThreadEntry, { message: id, id: { $ne: entryId } })).map(({ text }) => text),
    ]);
    return new Striker(known).listOtherLines(quoted);
  }

  private async change(
    id: number,
    actor: Actor,
    work: (opened: OpenMessage) => Promise<void>,
  ): Promise<void> {
    await this.db.write(async (tx) => work(await this.deps.writer.open(tx, id, actor)));
    await this.deps.attachments.prune();
  }
}
