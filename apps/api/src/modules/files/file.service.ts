import { createHash } from 'node:crypto';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { dayMs } from '@postern/contracts/days';
import type { UploadEnd, UploadResult } from '@postern/contracts/files';
import { filePieceBytes } from '@postern/contracts/limits';
import type { Database } from '../../db/database';
import { insertRows } from '../../db/insert-rows';
import { RevocationKind, type RevocationRow } from '../../db/revocations';
import type { Tx } from '../../db/tx';
import { system, type Actor } from '../../platform/actor';
import { addMilliseconds, type Clock } from '../../platform/clock';
import { DiskFullError } from '../../platform/disk';
import { Refusal } from '../../platform/errors';
import { sha256 } from '../../platform/secrets';
import { WorkQueue } from '../../platform/work-queue';
import { collectYoungGarbage } from '../../platform/young-garbage';
import type { ActivityService } from '../activity/activity.service';
import type { ContentVersion } from '../content-version/content-version.service';
import { FilePiece, StoredFile } from './file.entity';

/** One transaction deletes this many pieces, so that a large file never holds up the database. */
const piecesPerDeletion = 8;

/** A request takes several turns of the event loop, and this pause between two such transactions lets it finish. */
const pauseMs = 10;

/** The driver leaves up to 2 MB of garbage for each piece that it reads, which is collected after this many. */
const piecesPerCollection = 4;

/** A file that has lost its name gets this date, which makes it due for deletion. */
const discarded = new Date(0);

/** The subject is the file's id, and the value says whether it is public. */
const filePrivacy = new RevocationKind<boolean>('public file');

/** A backup may hold an earlier file of the same name, so this has a hash of the name as its subject. */
const namePrivacy = new RevocationKind<boolean>('public file name');

export interface FileFacts {
  readonly id: string;
  readonly name: string;
  readonly size: number;
  readonly hash: string;
}

export interface LibraryFile extends FileFacts {
  readonly isPublic: boolean;
}

function toLibraryFile(row: Omit<LibraryFile, 'name'> & { name?: string | null }): LibraryFile {
  return { id: row.id, name: row.name ?? '', size: row.size, hash: row.hash, isPublic: row.isPublic };
}

/** Stores the files of the library, and those of messages. None is ever in memory as a whole. */
export class FileService {
  /** Readers take turns, so that they use one connection between them. */
  private readonly reads = new WorkQueue();
  private readonly writes = new WorkQueue();
  private readonly prunes = new WorkQueue();
  private pieceCount = 0;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly contentVersion: ContentVersion,
    private readonly activity: ActivityService,
  ) {}

  /** Lists the library's files, private ones too, newest first. */
  async list(page?: { offset: number; limit: number }): Promise<LibraryFile[]> {
    const rows = await this.db.read((em) =>
      em.find(StoredFile, { name: { $ne: null } }, { orderBy: { addedAt: 'desc', name: 'asc' }, ...page }),
    );
    return rows.map(toLibraryFile);
  }

  async find(name: string): Promise<LibraryFile | undefined> {
    // PostgreSQL refuses a query that holds NUL, and no name has one.
    if (name.includes('\0')) return undefined;
    const row = await this.db.read((em) => em.findOne(StoredFile, { name: name.normalize('NFC') }));
    return row ? toLibraryFile(row) : undefined;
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

  /** Stores one piece of an upload. A repeat replaces it. An upload that fills the disk is deleted at once. */
  async addPiece(id: string, position: number, bytes: Buffer): Promise<void> {
    if (!(await this.db.hasRoom())) {
      if ((await this.discardUploads([id])) > 0) await this.pruneAndShrink();
      throw new DiskFullError();
    }
    return this.db.write(async (tx) => {
      await this.db.lock(tx, `file ${id}`);
      const file = await tx.findOne(StoredFile, { id });
      if (file?.hash) throw new Refusal('conflict', 'This upload has ended.');
      if (!file)
        await tx.insert(StoredFile, {
          id,
          size: 0,
          hash: '',
          addedAt: this.clock(),
          isPrivate: false,
          isPublic: false,
        });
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

  /** Checks that an upload is whole, and adds it to the library as a private file. A repeat does nothing. */
  async finish({ key: id, name, size, replaces }: UploadEnd, actor: Actor): Promise<UploadResult> {
    const hash = createHash('sha256');
    for await (const bytes of this.read(id, 0, size - 1)) hash.update(bytes);
    const file = { id, name, size, hash: hash.digest('hex') };
    const result = await this.contentVersion.change(async (tx) => {
      const other = await tx.findOne(StoredFile, { name });
      const isPublic = other?.isPublic ?? false;
      if (other?.id === id) return { isAdded: true, isPublic };
      const mayReplace = other?.hash === file.hash || replaces === (isPublic ? 'public' : 'private');
      if (other && !mayReplace) return { isAdded: false, isPublic };
      await this.addToLibrary(tx, { ...file, isPublic }, actor);
      return { isAdded: true, isPublic };
    });
    await this.prune();
    return result;
  }

  /** Makes an imported upload public, inside a change of the content version. It never replaces a private file. */
  async publish(tx: Tx, file: FileFacts): Promise<void> {
    if ((await tx.count(StoredFile, { name: file.name, isPublic: false })) > 0)
      throw new Refusal('conflict', `The library has a private file named ${file.name}.`);
    await this.addToLibrary(tx, { ...file, isPublic: true }, system);
  }

  /** Makes a file private under a name that is made from its hash. If that name is taken, the library has the copy already. */
  async setAside(tx: Tx, name: string, newName: string): Promise<void> {
    if ((await tx.count(StoredFile, { name: newName })) === 0)
      await tx.nativeUpdate(StoredFile, { name }, { name: newName, isPublic: false });
  }

  async setPublic(name: string, isPublic: boolean, actor: Actor): Promise<void> {
    await this.contentVersion.change(async (tx) => {
      const file = await tx.findOne(StoredFile, { name });
      if (!file) throw new Refusal('not-found', `The library has no file named ${name}.`);
      if (file.isPublic === isPublic) return;
      file.isPublic = isPublic;
      await filePrivacy.record(tx, file.id, isPublic, this.clock());
      await namePrivacy.record(tx, sha256(name), isPublic, this.clock());
      this.activity.record(tx, isPublic ? 'Published a file' : 'Made a file private', name, actor);
    });
  }

  /** Makes private again, in restored data, the files that were made private since its backup. */
  revokeAgain(revocations: readonly RevocationRow[]): Promise<string[]> {
    const byId = filePrivacy.pick(revocations);
    const byName = namePrivacy.pick(revocations);
    return this.contentVersion.change(async (tx) => {
      const published = await tx.find(StoredFile, { isPublic: true, name: { $ne: null } });
      const withdrawn = published.filter(
        ({ id, name }) => byId.get(id) === false || byName.get(sha256(name ?? '')) === false,
      );
      for (const file of withdrawn) file.isPublic = false;
      return withdrawn.map(({ name }) => `The file ${name} was made private.`);
    });
  }

  async delete(name: string, actor: Actor): Promise<void> {
    await this.contentVersion.change(async (tx) => {
      if (await this.discard(tx, name)) this.activity.record(tx, 'Deleted a file', name, actor);
    });
    await this.pruneAndShrink();
  }

  /** Deletes those of these uploads that were neither published nor kept, and says how many that were. */
  async abandon(ids: readonly string[]): Promise<number> {
    const count = await this.writes.run(() => this.discardUploads(ids));
    if (count > 0) await this.prune();
    return count;
  }

  /** Deletes discarded files, and uploads that were begun a day ago. Callers take turns, or each would delete every file. */
  prune(): Promise<void> {
    return this.prunes.run(() => this.deleteOldFiles());
  }

  /** Gives an upload its name, and discards the file that had it. */
  private async addToLibrary(tx: Tx, { id, ...facts }: LibraryFile, actor: Actor): Promise<void> {
    await this.discard(tx, facts.name);
    const count = await tx.nativeUpdate(StoredFile, { id, hash: '' }, { ...facts, addedAt: this.clock() });
    if (count === 0) throw new Refusal('invalid', 'This upload has ended. Add the file again.');
    await namePrivacy.record(tx, sha256(facts.name), facts.isPublic, this.clock());
    this.activity.record(tx, facts.isPublic ? 'Published a file' : 'Added a private file', facts.name, actor);
  }

  private discardUploads(ids: readonly string[]): Promise<number> {
    const unused = { id: [...ids], name: null, isPrivate: false };
    return this.db.write((tx) => tx.nativeUpdate(StoredFile, unused, { addedAt: discarded }));
  }

  /** SQLite's file shrinks only when its log is emptied into it. */
  private async pruneAndShrink(): Promise<void> {
    await this.prune();
    await this.db.purgeDeletedRows();
  }

  private async deleteOldFiles(): Promise<void> {
    const old = { name: null, isPrivate: false, addedAt: { $lt: addMilliseconds(this.clock(), -dayMs) } };
    for (const { id } of await this.db.read((em) => em.find(StoredFile, old))) {
      while (await this.db.write((tx) => this.deleteSomePieces(tx, id))) await sleep(pauseMs);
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

  private async discard(tx: Tx, name: string): Promise<boolean> {
    return (await tx.nativeUpdate(StoredFile, { name }, { name: null, addedAt: discarded })) > 0;
  }
}
