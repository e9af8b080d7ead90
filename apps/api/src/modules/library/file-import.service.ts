import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { basename, parse } from 'node:path';
import { fileNameSchema } from '@postern/contracts/files';
import { filePieceBytes } from '@postern/contracts/limits';
import { filePath } from '@postern/contracts/site-paths';
import { truncate } from '@postern/contracts/text';
import { letOthersWrite } from '../../db/retry';
import { Refusal } from '../../platform/errors';
import type { ContentVersion } from '../content-version/content-version.service';
import type { FileFacts, FileService } from '../files/file.service';
import type { LibraryFileService } from './library-file.service';

const emptyHash = createHash('sha256').digest('hex');

export async function hashFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const bytes of createReadStream(path)) hash.update(bytes as Buffer);
  return hash.digest('hex');
}

async function* readWithPauses(path: string): AsyncGenerator<Buffer> {
  for await (const bytes of createReadStream(path, { highWaterMark: filePieceBytes })) {
    const start = performance.now();
    yield bytes as Buffer;
    await letOthersWrite(start);
  }
}

/** Puts a mark before a name's extension, and shortens the rest to make room for it. */
export function toMarkedName(name: string, mark: string): string {
  const { name: stem, ext } = parse(name);
  return `${truncate(stem, 50)}-${mark}${ext}`.normalize();
}

/** Brings files from the disk into the library, for the commands that import. */
export class FileImportService {
  constructor(
    private readonly files: FileService,
    private readonly libraryFiles: LibraryFileService,
    private readonly contentVersion: ContentVersion,
  ) {}

  /** Stores a file's pieces, which nobody can see until the file gets its name. */
  async upload(id: string, name: string, path: string): Promise<FileFacts> {
    return { id, name, ...(await this.files.write(id, readWithPauses(path))) };
  }

  /**
   * Publishes a file unless the library has it, and gives its path. It never replaces another, or publishes one
   * that an owner keeps private. A part of its hash joins
   * its name if that name is taken, or if nobody may guess it.
   */
  async add(
    path: string,
    { isSecret, isDryRun }: { isSecret: boolean; isDryRun?: boolean },
  ): Promise<string> {
    const hash = await hashFile(path);
    if (hash === emptyHash) throw new Refusal('invalid', 'The file is empty.');
    const given = basename(path).replace(/[\p{Cc}\p{Cf}\\:*?"<>|]/gu, '-');
    const plainName = fileNameSchema.safeParse(given).data;
    const holder = plainName === undefined ? undefined : await this.libraryFiles.find(plainName);
    if (holder?.hash === hash) return filePath(holder.name);
    const name = (!holder && !isSecret && plainName) || toMarkedName(given, hash.slice(0, 24));
    if (!isDryRun && !(await this.libraryFiles.find(name))) {
      const file = await this.upload(randomUUID(), name, path);
      await this.contentVersion.change((tx) => this.libraryFiles.publish(tx, file));
    }
    return filePath(name);
  }
}
