import { AssetRejectedError, ImportError } from '@postern/blog-import/errors';
import type { SourceEntry } from '@postern/blog-import/source';
import type { Database } from '../../../db/database';
import { letOthersWrite } from '../../../db/retry';
import type { Tx } from '../../../db/tx';
import type { Clock } from '../../../platform/clock';
import type { SiteConfig } from '../../../platform/config';
import { Refusal, SetupError } from '../../../platform/errors';
import type { Dependencies } from '../store/dependencies';
import { preparePost, type PreparedPost } from './prepare-post';
import { Reservations } from './reservations';
import { storePage } from './store-page';
import { releasePost, storePost, type Outcome } from './store-post';

export type { Outcome };

/** A batch is one short transaction, so a running server never waits long for the database. */
const batchLimit = { posts: 25, characters: 300_000 };

export interface ImportRequest {
  readonly path: string;
  readonly mediaDir?: string;
  readonly isDryRun?: boolean;
  /** The import adds nothing, and publishes the drafts that an earlier one held. */
  readonly publishHeld?: boolean;
  /** Tells whether this site serves a path itself, in which case an old URL cannot redirect from it. */
  readonly isOwnRoute: (path: string) => boolean;
  /** Adds a linked file to the library, and gives its path on this site. */
  readonly addFile: (path: string, isForDraft: boolean) => Promise<string>;
  /** The importer calls this after each post or page has been read. */
  readonly onProgress?: (done: number, count: number) => void;
}

interface OpenedImport {
  readonly kind: string;
  readonly advice?: string;
  readonly membershipPlugin?: string;
  /** Posts are stored while the caller iterates over this. */
  readonly outcomes: AsyncIterable<Outcome>;
}

function rejectAsset(error: unknown): never {
  // A full disk or a database that is down is no fault of the asset, and stops the import.
  throw error instanceof Refusal && error.kind !== 'unavailable'
    ? new AssetRejectedError(error.message)
    : error;
}

function isBatchFull(batch: readonly PreparedPost[]): boolean {
  const characters = batch.reduce((sum, { columns }) => sum + columns.content.length, 0);
  return batch.length >= batchLimit.posts || characters >= batchLimit.characters;
}

/** Stores the posts that `@postern/blog-import` reads from another blog. */
export class ImportService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly site: SiteConfig,
    private readonly deps: Dependencies,
  ) {}

  /** Throws a `SetupError`, before anything is stored, if the path holds no blog that can be imported. */
  async open(request: ImportRequest): Promise<OpenedImport> {
    // The importers are loaded on first use, because a running server never needs their parsers.
    const { openSource } = await import('@postern/blog-import/open-source');
    try {
      // The held posts' images and files are stored already, and those of a deleted post must not come back.
      const isDryRun = request.isDryRun || request.publishHeld;
      const { entries, count, ...source } = await openSource(request.path, {
        timeZone: this.site.timeZone,
        mediaDir: request.mediaDir,
        storeImage: (bytes) => this.storeImage(bytes, isDryRun).catch(rejectAsset),
        storeFile: (path, isForDraft) => request.addFile(path, isForDraft).catch(rejectAsset),
      });
      return { ...source, outcomes: this.importEntries(entries, count, request) };
    } catch (error) {
      throw error instanceof ImportError ? new SetupError(error.message) : error;
    }
  }

  private async storeImage(bytes: Buffer, isDryRun?: boolean): Promise<string> {
    return (await this.deps.images.store(bytes, { isDryRun })).path;
  }

  private async *importEntries(
    entries: AsyncIterable<SourceEntry>,
    count: number,
    request: ImportRequest,
  ): AsyncGenerator<Outcome> {
    const { brand } = await this.deps.copy.read();
    const reserved = new Set<string>();
    const batch: PreparedPost[] = [];
    let done = 0;
    // The next batch is prepared during the pause.
    let pause: Promise<void> | undefined;
    const store = async (): Promise<Outcome[]> => {
      await pause;
      const start = performance.now();
      const outcomes = await this.storeBatch(batch.splice(0), reserved, request);
      pause = letOthersWrite(start);
      return outcomes;
    };
    for await (const entry of entries) {
      request.onProgress?.(++done, count);
      if (request.publishHeld && !('post' in entry && entry.post.isHeld)) continue;
      const result = 'post' in entry ? await preparePost(this.deps.render, entry.post, brand.name) : entry;
      if ('skipped' in result) {
        yield { kind: 'skipped', ...result.skipped, description: result.skipped.message, remarks: [] };
        continue;
      }
      batch.push(result.post);
      if (isBatchFull(batch)) yield* await store();
    }
    if (batch.length > 0) yield* await store();
  }

  /** Stores the posts in one transaction, and adds their reservations to `reserved` once it has committed. */
  private async storeBatch(
    batch: readonly PreparedPost[],
    reserved: Set<string>,
    { isDryRun = false, publishHeld, isOwnRoute }: ImportRequest,
  ): Promise<Outcome[]> {
    const storeAll = async (tx: Tx): Promise<{ outcomes: Outcome[]; reservations: Reservations }> => {
      const reservations = new Reservations(tx, reserved, isOwnRoute);
      const context = { db: this.db, clock: this.clock, tx, reservations, isDryRun };
      const outcomes = [];
      for (const post of batch) {
        const store = post.source.pagePath === undefined ? storePost : storePage;
        outcomes.push(await (publishHeld ? releasePost : store)(context, post));
      }
      return { outcomes, reservations };
    };
    if (!isDryRun) await this.db.requireRoom();
    const stored = await (isDryRun ? this.db.read(storeAll) : this.deps.contentVersion.change(storeAll));
    for (const name of stored.reservations.added) reserved.add(name);
    return stored.outcomes;
  }
}
