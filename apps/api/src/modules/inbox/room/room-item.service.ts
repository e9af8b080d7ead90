import { formatDay } from '@postern/contracts/days';
import { firmDepositSchema, type RoomMove } from '@postern/contracts/room';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import { may, type Actor } from '../../../platform/actor';
import { Refusal, validate } from '../../../platform/errors';
import type { LibraryFileService } from '../../library/library-file.service';
import type { OutboxService } from '../../outbox/outbox.service';
import { sealedFileName, type IncomingFiles, type PrivateFile } from '../message/attachment.service';
import type { OpenMessage } from '../message/open-message';
import { deleteRoomItems } from '../message/room-parts';
import type { FirmService } from '../people/firm.service';
import type { RoomItemEvent } from '../store/history-event';
import { RoomItem, RoomLink, type RoomItemRow } from '../store/room.entity';
import { Attachment, ThreadEntry, WholeText, type AttachmentRow } from '../store/thread.entity';
import { listVisibleKinds, requireMessage } from '../store/visibility';
import type { DeletionService } from '../thread/deletion.service';
import { withPapers } from '../thread/papers';
import type { ReplyService } from '../thread/reply.service';
import {
  deposit,
  openByRoom,
  requireRoom,
  toStoredFile,
  type Dependencies as DepositDependencies,
} from './deposit';
import { recordFetch } from './fetches';
import type { RoomService } from './room.service';
import { somethingWaits } from './words';

interface Dependencies extends DepositDependencies {
  readonly deletions: DeletionService;
  readonly firm: FirmService;
  readonly libraryFiles: LibraryFileService;
  readonly outbox: OutboxService;
  readonly replies: ReplyService;
  readonly rooms: RoomService;
}

interface FirmDeposit {
  readonly id: number;
  /** No link opens it. */
  readonly isInternal: boolean;
  readonly files: IncomingFiles;
  /** The fields are complete once the files have been read. */
  readonly readFields: () => unknown;
  readonly idempotencyKey?: string;
}

/** This is what is moved out of a thread. */
interface Source {
  readonly text: string;
  readonly email: string | null;
  readonly files: readonly AttachmentRow[];
}

/** Several items that are left one after another make one mail. */
const noticeEveryMs = 10 * 60_000;

async function recordItems(
  opened: OpenMessage,
  type: RoomItemEvent['type'],
  items: readonly RoomItemRow[],
): Promise<void> {
  for (const { id, fileId } of items) await opened.record({ type, itemId: id, isFile: !!fileId });
}

/** Gives nothing if it has been moved or deleted already. */
async function findSource(
  tx: Tx,
  { id, entryId, fileId }: RoomMove,
  actor: Actor,
): Promise<Source | undefined> {
  const message = await requireMessage(tx, id, actor);
  const entry = entryId === null ? null : await tx.findOne(ThreadEntry, { id: entryId, message });
  if (entryId === null ? message.isOpeningDeleted : !entry) return undefined;
  if (entry?.direction === 'out')
    throw new Refusal('invalid', 'Only what the firm has received can be moved into the room.');
  const email = (entry?.address ?? message.email)?.toLowerCase() ?? null;
  const where = fileId === undefined ? { isOriginal: false } : { id: fileId };
  const files = await tx.find(Attachment, { message, entryId, ...where }, { orderBy: { id: 'asc' } });
  if (fileId !== undefined) return files.length > 0 ? { text: '', email, files } : undefined;
  const { subject, date } = entry ?? message;
  const words = entry ? ((await tx.findOne(WholeText, { entry }))?.text ?? entry.text) : message.body;
  return {
    text: [subject, `Received on ${formatDay(date.toISOString())}`, '', words].join('\n').trim(),
    email,
    files,
  };
}

/** Lets the firm leave, fetch and delete what a room holds. The server opens none of it for them: their browser does. */
export class RoomItemService {
  constructor(
    private readonly db: Database,
    private readonly deps: Dependencies,
  ) {}

  async leave(
    { id, isInternal, files, readFields, idempotencyKey: key }: FirmDeposit,
    actor: Actor,
  ): Promise<void> {
    await this.deps.firm.refresh();
    const room = await this.db.read(async (em) => requireRoom(em, (await requireMessage(em, id, actor)).id));
    const read = (): ReturnType<typeof firmDepositSchema.parse> => validate(firmDepositSchema, readFields());
    await deposit(this.db, this.deps, {
      room,
      actor,
      origin: { isInternal },
      files: withPapers(this.deps.libraryFiles, files, () => read().papers),
      read: () => ({ text: read().text, key }),
      onAdded: async (opened, items) => {
        await recordItems(opened, 'left in room', items);
        if (!isInternal) await this.tellGuests(opened, room.id);
      },
    });
  }

  /** The copy is stored before the original is deleted, so a move that is cut off can be asked for again. */
  async moveIn(move: RoomMove, actor: Actor): Promise<void> {
    const { attachments, deletions, rooms } = this.deps;
    const { id, entryId, fileId } = move;
    const source = await this.db.read((em) => findSource(em, move, actor));
    if (!source) return;
    const room = await rooms.open(id, actor);
    const { text, email } = source;
    const files = source.files.map(({ name, fileId: storedId, size }) => ({
      name,
      bytes: attachments.read({ id: storedId, size }),
    }));
    const key = `${room.uid} ${entryId}`;
    await deposit(this.db, this.deps, {
      room,
      actor,
      origin: { isInternal: true, email },
      files,
      read: () => ({ text, key }),
      onAdded: (opened, items) => recordItems(opened, 'moved to room', items),
    });
    await (fileId === undefined
      ? deletions.deleteEntry(id, entryId, actor, '[Moved to the room]')
      : deletions.deleteFile(id, fileId, actor));
    // This key can be guessed, so the fingerprints must not outlast the original.
    await this.db.write((tx) =>
      tx.nativeUpdate(
        RoomItem,
        { room: room.id, email, author: null, isInternal: true },
        { fingerprint: null },
      ),
    );
    await attachments.prune();
  }

  /** Gives a file as it is stored. With `isFetch`, the timeline says who fetched it. */
  async openSealed(id: number, actor: Actor, isFetch = false): Promise<PrivateFile> {
    const { attachments, writer } = this.deps;
    const where = { id, room: { message: { kind: listVisibleKinds(actor) } } };
    const item = await this.db.read((em) => em.findOne(RoomItem, where));
    const file = attachments.asStored({ ...toStoredFile(item), name: sealedFileName });
    if (item && isFetch)
      await this.db.write(async (tx) => recordFetch(await openByRoom(tx, writer, item.room.id, actor), id));
    return file;
  }

  /** What came from a participant is not the firm's own, so deleting it is an erasure. A repeat does nothing. */
  async delete(id: number, itemId: number, actor: Actor): Promise<void> {
    await this.db.write(async (tx) => {
      const opened = await this.deps.writer.open(tx, id, actor);
      if (
        !may(actor, 'erasure') &&
        (await tx.count(RoomItem, { id: itemId, room: { message: id }, email: { $ne: null } }))
      )
        throw new Refusal('forbidden', 'Only an owner can delete what a client has left.');
      await deleteRoomItems(opened, { id: itemId });
    });
    await this.deps.attachments.prune();
  }

  private async tellGuests({ tx, row, context }: OpenMessage, roomId: number): Promise<void> {
    const { outbox, replies } = this.deps;
    for (const { id, email } of await tx.find(RoomLink, { room: roomId })) {
      const dedupeKey = `room ${id} ${Math.floor(context.clock().getTime() / noticeEveryMs)}`;
      if (await outbox.wasQueued(tx, dedupeKey)) continue;
      const mail = await replies.buildAutomaticMail(tx, row, somethingWaits, email);
      outbox.enqueue(
        tx,
        { type: 'room.filled', label: `Something waits in the room of #${row.id}`, messageId: row.id, mail },
        dedupeKey,
      );
    }
  }
}
