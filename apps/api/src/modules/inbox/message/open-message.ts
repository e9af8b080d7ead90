import type { LeadDetails } from '@postern/contracts/inbox';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import type { Actor } from '../../../platform/actor';
import type { Clock } from '../../../platform/clock';
import type { AttachmentService, ReceivedFile } from './attachment.service';
import { CaseLink, Seal } from './case.entity';
import { chooseFolderAndRank } from './folder';
import type { HistoryEvent } from './history-event';
import { Message, MessageEntry, type MessageRow } from './inbox.entity';
import { hasRepeatedEntry } from './repeats';
import { keysChanged, type Sealer } from './sealer';
import { openSearchIndex, searchedFields } from './search-index';
import { hashBody } from './store-message';
import { Attachment, ThreadEntry, ThreadKey, type ThreadEntryRow } from './thread.entity';

export interface WriteContext {
  readonly db: Database;
  readonly clock: Clock;
  readonly attachments: AttachmentService;
  readonly findSealer: (tx: Tx, messageId: number) => Promise<Sealer | undefined>;
}

export interface NewEntry
  extends
    Pick<ThreadEntryRow, 'direction' | 'text'>,
    Partial<Pick<ThreadEntryRow, 'date' | 'address' | 'mailId' | 'isAutomatic' | 'sentAt' | 'fingerprint'>> {
  readonly cc?: readonly string[];
  readonly files: readonly ReceivedFile[];
}

/** Holds all of a report's texts and files, encrypted by one sealer. Each later part is under its row's id. */
export interface SealedParts {
  readonly sealer: Sealer;
  readonly body: string;
  readonly location: string;
  readonly entries: ReadonlyMap<number, string>;
  readonly notes: ReadonlyMap<number, string>;
  /** These are in the order of the attachments' ids. */
  readonly files: readonly ReceivedFile[];
}

const listSearchedTexts = (row: MessageRow): string =>
  JSON.stringify(searchedFields.map((field) => row[field]));

/**
 * A message that is locked for one actor, who may see it, until the transaction ends. Each method seals what it stores,
 * keeps the search index in step, and stores a repeat only once.
 */
export class OpenMessage {
  private indexedTexts: string;

  /** @param row may have its status, value and the like changed directly, if `record` is called afterward */
  constructor(
    private readonly context: WriteContext,
    readonly tx: Tx,
    readonly row: MessageRow,
    readonly actor: Actor,
  ) {
    this.indexedTexts = listSearchedTexts(row);
  }

  /**
   * Adds a line to the history, and updates what is derived from the row.
   * @param undo holds what a change of status overwrote
   */
  async record(event: HistoryEvent, undo: string | null = null): Promise<void> {
    const { tx, row } = this;
    tx.create(MessageEntry, {
      ...this.signEntry(),
      isNote: false,
      text: '',
      event: JSON.stringify(event),
      undo,
    });
    Object.assign(row, chooseFolderAndRank(row), { emailKey: row.email?.toLowerCase() ?? null });
    const texts = listSearchedTexts(row);
    if (texts !== this.indexedTexts) await this.index();
    this.indexedTexts = texts;
  }

  async changeDetail(field: keyof LeadDetails, to: string | null): Promise<void> {
    const column = field === 'name' ? 'heading' : field;
    const from = this.row[column] ?? null;
    Object.assign(this.row, { [column]: to });
    await this.record({ type: 'detail changed', field, from, to });
  }

  async addNote(text: string, fingerprint: string | null): Promise<void> {
    const { tx, row: message } = this;
    if (fingerprint && (await tx.count(MessageEntry, { message, fingerprint }))) return;
    const sealer = await this.prepareSealing([]);
    const stored = sealer ? await sealer.note(text) : text;
    tx.create(MessageEntry, { ...this.signEntry(), isNote: true, text: stored, fingerprint });
    await this.index();
  }

  /** Says whether the note was still there. */
  async removeNote(id: number): Promise<boolean> {
    if ((await this.tx.nativeDelete(MessageEntry, { id, message: this.row, isNote: true })) === 0)
      return false;
    await this.index();
    return true;
  }

  /** Adds a message to the thread, and gives its id. A repeat gives undefined. */
  async addEntry({ files, cc = [], text, ...fields }: NewEntry): Promise<number | undefined> {
    if (await hasRepeatedEntry(this.tx, this.row, fields.fingerprint)) return undefined;
    const sealer = await this.prepareSealing(files);
    const entryId = await this.tx.insert(ThreadEntry, {
      ...this.signEntry(),
      isAutomatic: false,
      ...fields,
      cc: cc.join(' '),
      text: sealer ? await sealer.text(text) : text,
    });
    await this.attach(files, entryId);
    await this.index();
    return entryId;
  }

  /** Adds files to an entry of the thread, or without one, to the first message. */
  async addFiles(files: readonly ReceivedFile[], entryId?: number): Promise<void> {
    if (files.length === 0) return;
    await this.prepareSealing(files);
    await this.attach(files, entryId);
    await this.index();
  }

  /** Deletes an entry of the thread with its files. Prune the attachments after the commit. */
  async eraseEntry(id: number): Promise<void> {
    const { tx, row: message } = this;
    await this.context.attachments.release(tx, { message: message.id, entryId: id });
    await tx.nativeDelete(Attachment, { message, entryId: id });
    await tx.nativeDelete(ThreadEntry, { id });
    await openSearchIndex(this.context.db).remove(tx, [message.id]);
  }

  /** Moves another inquiry's text, notes, thread and files into this one, and deletes it. Neither can be sealed. */
  async absorb({ row: other }: OpenMessage): Promise<void> {
    const { tx, row } = this;
    const entryId = await tx.insert(ThreadEntry, {
      message: row,
      direction: 'in',
      date: other.date,
      text: other.subject ? `${other.subject}\n\n${other.body}` : other.body,
      address: other.email,
      cc: '',
      mailId: other.mailId,
      isAutomatic: false,
    });
    await tx.nativeUpdate(Attachment, { message: other, entryId: null }, { entryId });
    // An earlier move of either lead must not be undone on the merged one.
    await tx.nativeUpdate(MessageEntry, { message: [other, row] }, { undo: null });
    for (const table of ['attachment', 'message_entry', 'thread_entry', 'thread_key'])
      await tx.execute(`update ${table} set message_id = ? where message_id = ?`, [row.id, other.id], 'run');
    await tx.insert(ThreadKey, { key: `#${other.id}`, message: row });
    await tx.nativeDelete(Message, { id: other.id });
    await openSearchIndex(this.context.db).remove(tx, [row.id, other.id]);
  }

  /** Replaces all that a report holds by the same under a new seal. Prune the attachments after the commit. */
  async replaceSealed({ sealer, body, location, entries, notes, files }: SealedParts): Promise<void> {
    const { tx, row: message } = this;
    const { attachments, db } = this.context;
    const event = { type: message.isSealed ? 'resealed' : 'sealed' } as const;
    Object.assign(message, { body, location, bodyHash: hashBody(body), isSealed: true, fingerprint: null });
    for (const [id, text] of entries) await tx.nativeUpdate(ThreadEntry, { id }, { text, fingerprint: null });
    for (const [id, text] of notes) await tx.nativeUpdate(MessageEntry, { id }, { text, fingerprint: null });
    await attachments.release(tx, { message: message.id });
    const rows = await tx.find(Attachment, { message }, { orderBy: { id: 'asc' } });
    for (const [index, file] of files.entries())
      Object.assign(rows[index] ?? {}, await attachments.keep(tx, file));
    await tx.nativeDelete(Seal, { message });
    await tx.insert(Seal, { ...sealer.seal, message, isMixed: false });
    for (const link of await tx.find(CaseLink, { message }))
      link.caseKey = await sealer.keyForLink(link.recipient);
    await this.record(event);
    await openSearchIndex(db).remove(tx, [message.id]);
  }

  /**
   * Gives the sealer for a new part, or undefined unless the message is sealed. Files were encrypted as they arrived,
   * before the lock was taken, so this refuses any that are not under the message's present seal.
   */
  private async prepareSealing(files: readonly ReceivedFile[]): Promise<Sealer | undefined> {
    const sealer = this.row.isSealed ? await this.context.findSealer(this.tx, this.row.id) : undefined;
    const fileSealers = files.map(({ sealed }) => sealed?.sealer);
    if (fileSealers.some((other) => other?.seal.caseRecipient !== sealer?.seal.caseRecipient))
      throw keysChanged();
    if ([sealer, ...fileSealers].some((used) => used?.addsKeys()))
      await this.tx.nativeUpdate(Seal, { message: this.row }, { isMixed: true });
    return sealer;
  }

  private async attach(files: readonly ReceivedFile[], entryId: number | undefined): Promise<void> {
    const { tx, row: message } = this;
    for (const file of files)
      await tx.insert(Attachment, { message, entryId, ...(await this.context.attachments.keep(tx, file)) });
  }

  private signEntry(): { message: MessageRow; personId: number | null; date: Date } {
    return { message: this.row, personId: this.actor.id, date: this.context.clock() };
  }

  private index(): Promise<void> {
    return openSearchIndex(this.context.db).enqueue(this.tx, this.row.id);
  }
}
