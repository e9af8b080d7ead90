import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { dayMs } from '@postern/contracts/days';
import { filePieceBytes } from '@postern/contracts/limits';
import type { Database } from '../../db/database';
import { insertRows } from '../../db/insert-rows';
import { letOthersWrite } from '../../db/retry';
import type { Tx } from '../../db/tx';
import { addMilliseconds, type Clock } from '../../platform/clock';
import { DiskFullError } from '../../platform/disk';
import { Refusal } from '../../platform/errors';
import { WorkQueue } from '../../platform/work-queue';
import { collectYoungGarbage } from '../../platform/young-garbage';
import { FilePiece, StoredFile } from './file.entity';

/** One transaction deletes this many pieces, so that a large file never holds up the database. */
const piecesPerDeletion = 8;

/** The driver leaves up to 2 MB of garbage for each piece that it reads, which is collected after this many. */
const piecesPerCollection = 4;

export interface FileFacts {
  readonly id: string;
  readonly name: string;
  readonly size: number;
  readonly hash: string;
}

/** Stores the bytes of files for other modules. No file is ever in memory as a whole. */
export class FileService {
  /** Readers take turns, so that they use one connection between them. */
  private readonly reads = new WorkQueue();
  private readonly writes = new WorkQueue();
  private readonly prunes = new WorkQueue();
  private pieceCount = 0;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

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

  /** Yields a whole file in chunks that the reader may keep. */
  async *readCopies({ id, size }: Pick<FileFacts, 'id' | 'size'>): AsyncGenerator<Uint8Array> {
    for await (const chunk of this.read(id, 0, size - 1)) yield Buffer.from(chunk);
  }

  /** Stores one piece of an upload. A repeat replaces it. An upload that fills the disk is deleted at once. */
  async addPiece(id: string, position: number, bytes: Buffer): Promise<void> {
    if (!(await this.db.hasRoom())) {
      if ((await this.discardUploads([id])) > 0) await this.pruneAndShrink();
      throw new DiskFullError();
    }
    return this.db.write(async (tx) => {
      await this.db.lock(tx, `file ${id}`);
      const file = await tx.findOne(StoredFile, { id });
      if (file && file.state !== 'uploading') throw new Refusal('conflict', 'This upload has ended.');
      if (!file)
        await tx.insert(StoredFile, { id, state: 'uploading', size: 0, hash: '', addedAt: this.clock() });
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

  /** Keeps an upload until it is released. */
  async keep(tx: Tx, { id, size, hash }: Omit<FileFacts, 'name'>): Promise<void> {
    const count = await tx.nativeUpdate(
      StoredFile,
      { id, state: 'uploading' },
      { state: 'kept', size, hash },
    );
    if (count === 0) throw new Refusal('invalid', 'This upload has ended. Add the file again.');
  }

  /** The next `prune` deletes these files. */
  async release(tx: Tx, ids: readonly string[]): Promise<void> {
    if (ids.length > 0) await tx.nativeUpdate(StoredFile, { id: [...ids] }, { state: 'discarded' });
  }

  /** Deletes those of these uploads that were not kept, and returns their number. */
  async abandon(ids: readonly string[]): Promise<number> {
    const count = await this.writes.run(() => this.discardUploads(ids));
    if (count > 0) await this.prune();
    return count;
  }

  /** Deletes discarded files, and uploads that were begun a day ago. Callers take turns, or each would delete every file. */
  prune(): Promise<void> {
    return this.prunes.run(() => this.deleteOldFiles());
  }

  /** SQLite's file shrinks only when its log is emptied into it. */
  async pruneAndShrink(): Promise<void> {
    await this.prune();
    await this.db.purgeDeletedRows();
  }

  private discardUploads(ids: readonly string[]): Promise<number> {
    return this.db.write((tx) =>
      tx.nativeUpdate(StoredFile, { id: [...ids], state: { $ne: 'kept' } }, { state: 'discarded' }),
    );
  }

  private async deleteOldFiles(): Promise<void> {
    const dayAgo = addMilliseconds(this.clock(), -dayMs);
    const due = await this.db.read((em) =>
      em.find(StoredFile, {
        $or: [{ state: 'discarded' }, { state: 'uploading', addedAt: { $lt: dayAgo } }],
      }),
    );
    for (const { id } of due) {
      for (;;) {
        const start = performance.now();
        if (!(await this.db.write((tx) => this.deleteSomePieces(tx, id)))) break;
        await letOthersWrite(start);
      }
      await nextTurn();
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
    if (pieces.length === piecesPerDeletion) return true;
    await tx.nativeDelete(StoredFile, { id });
    return false;
  }
}
