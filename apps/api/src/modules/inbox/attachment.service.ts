import { randomUUID } from 'node:crypto';
import { filesField, findFileProblem } from '@postern/contracts/attachments';
import { rateLimits } from '@postern/contracts/limits';
import { truncate } from '@postern/contracts/text';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import type { Actor } from '../../platform/actor';
import type { Client } from '../../platform/client';
import type { Config } from '../../platform/config';
import { minFreeBytes, readFreeBytes } from '../../platform/disk';
import { Refusal, type RefusalKind } from '../../platform/errors';
import type { FileFacts, FileService } from '../files/file.service';
import type { LimitService } from '../limits/limit.service';
import type { MessageRow } from './inbox.entity';
import { Attachment } from './thread.entity';
import { listVisibleKinds } from './visibility';

export interface IncomingFile {
  readonly name: string;
  readonly bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export interface PrivateFile extends Omit<FileFacts, 'id'> {
  readonly isPrivate: true;
  read(start: number, end: number): AsyncIterable<Uint8Array>;
}

interface Intake {
  /** A visitor's files count against their daily limit. */
  readonly client?: Client;
  /** A mail's size has been checked as a whole. */
  readonly isMail?: boolean;
}

const megabyte = 2 ** 20;

/** Drops the folders, and whatever could disguise a name or is not allowed in one. The ending always stays. */
function cleanName(given: string): string {
  const name = given
    .replace(/^.*[/\\]/s, '')
    .replace(/[\p{C}:*?"<>|]/gu, '_')
    .normalize();
  const [, stem = name, ending = ''] = /^(.+?)((?:\.\w{1,8}){1,2})$/.exec(name) ?? [];
  return (truncate(stem, 100) + ending).trim() || 'file';
}

function refuseFile(kind: RefusalKind, message: string, retryAfterSeconds?: number): Refusal {
  return new Refusal(kind, message, { errors: { [filesField]: message }, retryAfterSeconds });
}

/** Stores the files of messages. They are private, and are never opened or converted. */
export class AttachmentService {
  constructor(
    private readonly db: Database,
    private readonly config: Config,
    private readonly files: FileService,
    private readonly limits: LimitService,
  ) {}

  /** Stores the files as they arrive, and then runs `work`. Any that it does not `attach` are deleted, and do not count. */
  async receive<Result>(
    incoming: AsyncIterable<IncomingFile> | Iterable<IncomingFile>,
    intake: Intake,
    work: (files: readonly FileFacts[]) => Promise<Result>,
  ): Promise<Result> {
    const ids: string[] = [];
    const hitIds: number[] = [];
    const received: FileFacts[] = [];
    let hasFailed = true;
    try {
      for await (const file of incoming) {
        const [id, name] = [randomUUID(), cleanName(file.name)];
        ids.push(id);
        const bytes = this.withinLimits({ name, bytes: file.bytes }, received, intake, hitIds);
        received.push({ id, name, ...(await this.files.write(id, bytes)) });
      }
      const result = await work(received);
      hasFailed = false;
      return result;
    } finally {
      // If the database is down, the parts are pruned after a day.
      if (ids.length > 0) await this.cleanUp(ids, hitIds, hasFailed).catch(() => undefined);
    }
  }

  async attach(tx: Tx, message: MessageRow, files: readonly FileFacts[], entryId?: number): Promise<void> {
    for (const file of files) {
      await this.files.keep(tx, file);
      const { id: fileId, name, size, hash } = file;
      await tx.insert(Attachment, { message, entryId, fileId, name, size, hash });
    }
  }

  async open(id: number, actor: Actor): Promise<PrivateFile> {
    const row = await this.db.read((em) =>
      em.findOne(Attachment, { id, message: { kind: listVisibleKinds(actor) } }),
    );
    if (!row) throw new Refusal('not-found', 'This file does not exist. It may have been deleted.');
    const { fileId, name, size, hash } = row;
    return { name, size, hash, isPrivate: true, read: (start, end) => this.files.read(fileId, start, end) };
  }

  /** Yields a file in chunks that the reader may keep. */
  async *read({ id, size }: Pick<FileFacts, 'id' | 'size'>): AsyncGenerator<Uint8Array> {
    for await (const chunk of this.files.read(id, 0, size - 1)) yield Buffer.from(chunk);
  }

  /** Call this before messages are deleted, and `prune` after the commit. */
  async releaseAll(tx: Tx, messageIds: number[]): Promise<void> {
    const rows = await tx.find(Attachment, { message: messageIds });
    await this.files.release(
      tx,
      rows.map(({ fileId }) => fileId),
    );
  }

  prune(): Promise<void> {
    return this.files.prune();
  }

  private async *withinLimits(
    { name, bytes }: IncomingFile,
    earlier: readonly FileFacts[],
    { client, isMail }: Intake,
    hitIds: number[],
  ): AsyncGenerator<Uint8Array> {
    const { databaseUrl, dataDir, backupDir } = this.config;
    if ((await readFreeBytes(databaseUrl ? backupDir : dataDir)) < minFreeBytes)
      throw refuseFile(
        'unavailable',
        `${name} cannot be stored, because our disk is nearly full. Send the text without it.`,
      );
    const earlierSize = earlier.reduce((total, file) => total + file.size, 0);
    let size = 0;
    const check = async (): Promise<void> => {
      const problem = !isMail && findFileProblem([...earlier, { name, size }]);
      if (problem) throw refuseFile('too-large', problem);
      while (client && hitIds.length * megabyte < earlierSize + size)
        hitIds.push(await this.countMegabyte(name, client));
    };
    await check();
    for await (const chunk of bytes) {
      size += chunk.length;
      await check();
      yield chunk;
    }
  }

  private async countMegabyte(name: string, client: Client): Promise<number> {
    try {
      return await this.db.write((tx) => this.limits.count(tx, rateLimits.upload, client));
    } catch (error) {
      if (!(error instanceof Refusal) || error.kind !== 'too-many') throw error;
      const message = `${name} is past the limit of ${rateLimits.upload.max} MB of files a day. Send the text without it.`;
      throw refuseFile('too-many', message, error.details.retryAfterSeconds);
    }
  }

  private async cleanUp(
    ids: readonly string[],
    hitIds: readonly number[],
    hasFailed: boolean,
  ): Promise<void> {
    const isUnused = (await this.files.abandon(ids)) > 0 || hasFailed;
    if (isUnused && hitIds.length > 0) await this.limits.takeBack(hitIds);
  }
}
