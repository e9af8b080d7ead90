import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { dayMs } from '@postern/contracts/days';
import type { UploadEnd } from '@postern/contracts/files';
import { filePieceBytes } from '@postern/contracts/limits';
import type { Database } from '../../db/database';
import { insertRows } from '../../db/insert-rows';
import type { Tx } from '../../db/tx';
import { system, type Actor } from '../../platform/actor';
import { addMilliseconds, type Clock } from '../../platform/clock';
import { Refusal } from '../../platform/errors';
import { WorkQueue } from '../../platform/work-queue';
import { collectYoungGarbage } from '../../platform/young-garbage';
import type { ActivityService } from '../activity/activity.service';
import type { ContentVersion } from '../content-version/content-version.service';
import { FilePiece, StoredFile } from './file.entity';

/** One transaction deletes this many pieces, so that a large file never holds up the database. */
const piecesPerDeletion = 8;

/** The driver leaves up to 2 MB of garbage for each piece that it reads, which is collected after this many. */
const piecesPerCollection = 4;

/** A file that has lost its name gets this date, which makes it due for deletion. */
const discarded = new Date(0);

export interface FileFacts {
  readonly id: string;
  readonly name: string;
  readonly size: number;
  readonly hash: string;
}

const toFacts = ({
  id,
  name,
  size,
  hash,
}: Omit<FileFacts, 'name'> & { name?: string | null }): FileFacts => ({
  id,
  name: name ?? '',
  size,
  hash,
});

/** Stores the files that the firm publishes, and those of messages. None is ever in memory as a whole. */
export class FileService {
  /** Readers take turns, so that they use one connection between them. */
  private readonly reads = new WorkQueue();
  private readonly writes = new WorkQueue();
  private pieceCount = 0;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly contentVersion: ContentVersion,
    private readonly activity: ActivityService,
  ) {}

  /** Lists the files, newest first. */
  async list(page?: { offset: number; limit: number }): Promise<FileFacts[]> {
    const rows = await this.db.read((em) =>
      em.find(StoredFile, { name: { $ne: null } }, { orderBy: { addedAt: 'desc', name: 'asc' }, ...page }),
    );
    return rows.map(toFacts);
  }

  async find(name: string): Promise<FileFacts | undefined> {
    // PostgreSQL refuses a query that holds NUL, and no name has one.
    if (name.includes('\0')) return undefined;
    const row = await this.db.read((em) => em.findOne(StoredFile, { name: name.normalize('NFC') }));
    return row ? toFacts(row) : undefined;
  }

  /**
   * Yields the bytes from `start` up to and including `end`. Each chunk overwrites the one before it, so that a slow
   * reader leaves no long-lived garbage. It throws if the file is deleted meanwhile.
   */
  async *read(id: string, start: number, end: number): AsyncGenerator<Uint8Array> {
    const piece = new Uint8Array(filePieceBytes);
    for (let position = Math.floor(start / filePieceBytes); position * filePieceBytes <= end; position++) {
      const length = await this.reads.run(() => this.copyPiece(id, position, piece));
      const offset = position * filePieceBytes;
      if (length < Math.min(filePieceBytes, end + 1 - offset))
        throw new Refusal('invalid', 'A part of the file is missing. Add it again.');
      yield piece.subarray(Math.max(0, start - offset), end + 1 - offset);
    }
  }

  /** Stores one piece of an upload. A repeat replaces it. */
  addPiece(id: string, position: number, bytes: Buffer): Promise<void> {
    return this.db.write(async (tx) => {
      await this.db.lock(tx, `file ${id}`);
      const file = await tx.findOne(StoredFile, { id });
      if (file?.hash) throw new Refusal('conflict', 'This upload has ended.');
      if (!file)
        await tx.insert(StoredFile, { id, size: 0, hash: '', addedAt: this.clock(), isPrivate: false });
      const replace = 'on conflict (file_id, position) do update set bytes = excluded.bytes';
      await insertRows(tx, 'file_piece', [{ file_id: id, position, bytes }], replace);
    });
  }

  /** Stores a stream as an upload. Writers take turns, so that many of them delay an inquiry no more than one. */
  async write(id: string, chunks: AsyncIterable<Uint8Array>): Promise<Pick<FileFacts, 'size' | 'hash'>> {
    const hash = createHash('sha256');
    const piece = Buffer.allocUnsafe(filePieceBytes);
    let size = 0;
    const store = (length: number): Promise<void> =>
      this.writes.run(() => {
        this.countPiece();
        return this.addPiece(id, (size - length) / filePieceBytes, piece.subarray(0, length));
      });
    for await (const chunk of chunks) {
      hash.update(chunk);
      for (let start = 0; start < chunk.length;) {
        const part = chunk.subarray(start, start + filePieceBytes - (size % filePieceBytes));
        piece.set(part, size % filePieceBytes);
        start += part.length;
        size += part.length;
        if (size % filePieceBytes === 0) await store(filePieceBytes);
      }
    }
    if (size === 0 || size % filePieceBytes > 0) await store(size % filePieceBytes);
    return { size, hash: hash.digest('hex') };
  }

  /** Keeps an upload as a private file, until it is released. */
  async keep(tx: Tx, { id, size, hash }: Omit<FileFacts, 'name'>): Promise<void> {
    const count = await tx.nativeUpdate(StoredFile, { id, hash: '' }, { size, hash, isPrivate: true });
    if (count === 0) throw new Refusal('invalid', 'This upload has ended. Add the file again.');
  }

  /** The next `prune` deletes these private files. */
  async release(tx: Tx, ids: readonly string[]): Promise<void> {
    if (ids.length > 0)
      await tx.nativeUpdate(StoredFile, { id: [...ids] }, { isPrivate: false, addedAt: discarded });
  }

  /** Checks that an upload is whole, and publishes it. A repeat does nothing. */
  async finish({ key: id, name, size, replaces }: UploadEnd, actor: Actor = system): Promise<void> {
    const hash = createHash('sha256');
    for await (const bytes of this.read(id, 0, size - 1)) hash.update(bytes);
    const file = { id, name, size, hash: hash.digest('hex') };
    await this.contentVersion.change(async (tx) => {
      const other = await tx.findOne(StoredFile, { name });
      if (other?.id === id) return;
      if (other && other.hash !== file.hash && !replaces)
        throw new Refusal('conflict', `There is already a file named ${name}.`);
      await this.publish(tx, file, actor);
    });
    await this.prune();
  }

  /** Gives an upload its name inside a change of the content version, and discards the file that had it. */
  async publish(tx: Tx, { id, name, size, hash }: FileFacts, actor: Actor = system): Promise<void> {
    await this.discard(tx, name);
    const count = await tx.nativeUpdate(
      StoredFile,
      { id, hash: '' },
      { name, size, hash, addedAt: this.clock() },
    );
    if (count === 0) throw new Refusal('invalid', 'This upload has ended. Add the file again.');
    this.activity.record(tx, 'Published a file', name, actor);
  }

  async delete(name: string, actor: Actor = system): Promise<void> {
    await this.contentVersion.change(async (tx) => {
      if (await this.discard(tx, name)) this.activity.record(tx, 'Deleted a file', name, actor);
    });
    await this.prune();
  }

  /** Deletes those of these uploads that were neither published nor kept, and says how many that were. */
  async abandon(ids: readonly string[]): Promise<number> {
    const count = await this.db.write((tx) =>
      tx.nativeUpdate(StoredFile, { id: [...ids], name: null, isPrivate: false }, { addedAt: discarded }),
    );
    if (count > 0) await this.prune();
    return count;
  }

  /** Deletes discarded files, and uploads that were begun a day ago. */
  async prune(): Promise<void> {
    const old = { name: null, isPrivate: false, addedAt: { $lt: addMilliseconds(this.clock(), -dayMs) } };
    for (const { id } of await this.db.read((em) => em.find(StoredFile, old))) {
      while (await this.db.write((tx) => this.deleteSomePieces(tx, id))) await nextTurn();
    }
  }

  private countPiece(): void {
    if (++this.pieceCount % piecesPerCollection === 0) collectYoungGarbage();
  }

  /** Gives the piece's length, which is 0 if it is missing. */
  private async copyPiece(id: string, position: number, target: Uint8Array): Promise<number> {
    this.countPiece();
    const [piece] = await this.db.read((em) =>
      em.execute<{ bytes: Uint8Array }[]>('select bytes from file_piece where file_id = ? and position = ?', [
        id,
        position,
      ]),
    );
    target.set(piece?.bytes ?? []);
    return piece?.bytes.length ?? 0;
  }

  /** Says whether anything is left of the file. */
  private async deleteSomePieces(tx: Tx, id: string): Promise<boolean> {
    const pieces = await tx.execute<{ position: number }[]>(
      'select position from file_piece where file_id = ? limit ?',
      [id, piecesPerDeletion],
    );
    if (pieces.length > 0)
      await tx.nativeDelete(FilePiece, { file: id, position: pieces.map(({ position }) => position) });
    else await tx.nativeDelete(StoredFile, { id });
    return pieces.length > 0;
  }

  private async discard(tx: Tx, name: string): Promise<boolean> {
    return (await tx.nativeUpdate(StoredFile, { name }, { name: null, addedAt: discarded })) > 0;
  }
}
