import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ImageRejectedError, ImportError } from '@postern/blog-import/errors';
import { maxLength } from '@postern/contracts/limits';
import { postFieldsSchema, publishableSchema, slugOf } from '@postern/contracts/post';
import type { SiteSettings } from '@postern/contracts/site';
import { cut } from '@postern/contracts/text';
import type { Clock } from '../../platform/clock';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { Refusal, SetupError } from '../../platform/errors';
import { sha256 } from '../../platform/secrets';
import type { ContentVersion } from '../content-version/content-version.service';
import { addToIndexes, distinctTags } from './search-index';
import type { ImageService } from '../media/image.service';
import { ImportAddresses } from './import/reservations';
import type { Remark, SourcePost } from '@postern/blog-import/source';
import { mediaPathsIn } from '@postern/markdown/media-paths';
import { Post, PostRedirect, type PostRow } from './post.entity';
import { columnsOf, read, type Reading } from './render-post';

/** A batch is one short transaction, so a running server never waits long for the database. */
const batchLimit = { posts: 25, characters: 300_000 };

export interface ImportRequest {
  readonly path: string;
  readonly mediaDir?: string;
  readonly isDryRun?: boolean;
  /** Whether the site itself answers at a path. */
  readonly isOwnRoute: (path: string) => boolean;
}

export interface Outcome {
  readonly kind: 'published' | 'scheduled' | 'draft' | 'known' | 'skipped';
  readonly file: string;
  readonly line?: number;
  /** The post's title, or why it was skipped. */
  readonly words: string;
  readonly slug?: string;
  readonly remarks: readonly Remark[];
}

interface Candidate {
  readonly source: SourcePost;
  readonly columns: Pick<PostRow, 'title' | 'content' | 'author' | 'tags' | 'publishedAt' | 'isPublished'>;
  readonly slug: string;
  readonly reading: Reading;
  readonly notes: readonly string[];
}

export class ImportService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly site: SiteSettings,
    private readonly contentVersion: ContentVersion,
    private readonly images: ImageService,
  ) {}

  /** Refuses at once what is no blog at all. The posts come in as the outcomes are read. */
  async open(
    request: ImportRequest,
  ): Promise<{ kind: string; advice?: string; outcomes: AsyncIterable<Outcome> }> {
    const { openSource } = await import('@postern/blog-import/open-source');
    try {
      const { entries, ...source } = await openSource(request.path, {
        timeZone: this.site.timeZone,
        mediaDir: request.mediaDir,
        storeImage: (bytes) => this.storeImage(bytes, request),
      });
      return { ...source, outcomes: this.takeIn(entries, request) };
    } catch (error) {
      throw error instanceof ImportError ? new SetupError(error.message) : error;
    }
  }

  private async storeImage(bytes: Buffer, { isDryRun }: ImportRequest): Promise<string> {
    try {
      return (await this.images.store(bytes, isDryRun)).path;
    } catch (error) {
      throw error instanceof Refusal ? new ImageRejectedError(error.message) : error;
    }
  }

  private async *takeIn(
    entries: AsyncIterable<{ post: SourcePost } | { skipped: Remark }>,
    request: ImportRequest,
  ): AsyncGenerator<Outcome> {
    const claims = new Set<string>();
    let batch: Candidate[] = [];
    const flush = async (): Promise<Outcome[]> => {
      const work = async (tx: Tx): Promise<[Outcome[], Set<string>]> => {
        const addresses = new ImportAddresses(tx, claims, request.isOwnRoute);
        const outcomes = [];
        for (const candidate of batch)
          outcomes.push(await this.file(tx, candidate, addresses, request.isDryRun));
        return [outcomes, addresses.claimed];
      };
      const [outcomes, claimed] = await (request.isDryRun
        ? this.db.read(work)
        : this.contentVersion.change(work));
      for (const claim of claimed) claims.add(claim);
      batch = [];
      // A server that met the lock is about to try again.
      await sleep(10);
      return outcomes;
    };
    for await (const found of entries) {
      const candidate = 'post' in found ? await this.prepare(found.post) : found.skipped;
      if ('message' in candidate)
        yield { kind: 'skipped', ...candidate, words: candidate.message, remarks: [] };
      else batch.push(candidate);
      const characters = batch.reduce((sum, { columns }) => sum + columns.content.length, 0);
      if (batch.length >= batchLimit.posts || characters >= batchLimit.characters) yield* await flush();
    }
    if (batch.length > 0) yield* await flush();
  }

  private async prepare(source: SourcePost): Promise<Candidate | Remark> {
    const notes: string[] = [];
    const line = (label: string, text: string): string => {
      if (cut(text, maxLength.line) !== text) notes.push(`${label} was cut to ${maxLength.line} characters.`);
      return cut(text, maxLength.line);
    };
    const parsed = postFieldsSchema.safeParse({
      title: line('The title', source.title),
      content: source.content,
      author: line('The author', source.author ?? this.site.name),
      tags: distinctTags(source.tags.map((tag) => line('A tag', tag))),
      slug: slugOf(source.slug) || slugOf(source.title) || 'post',
      publishedAt: source.publishedAt?.toISOString() ?? null,
    });
    if (!parsed.success)
      return { file: source.file, line: source.line, message: `${parsed.error.issues[0]?.message}.` };
    const { slug, ...columns } = columnsOf(parsed.data);
    const obstacles = publishableSchema.safeParse(columns).error?.issues.map(({ message }) => message) ?? [];
    if (!columns.publishedAt) obstacles.push('It has no date');
    if (!source.isDraft && obstacles.length > 0)
      notes.push(`It came in as a draft. ${obstacles.join('. ')}.`);
    const isPublished = !source.isDraft && obstacles.length === 0;
    return {
      source,
      slug,
      notes,
      columns: { ...columns, isPublished },
      reading: await read(this.db, columns.content),
    };
  }

  private findKnown(tx: Tx, { columns, slug, source }: Candidate): Promise<PostRow | null> {
    const { title, content, publishedAt } = columns;
    return tx.findOne(Post, {
      $or: [
        // A file's name is not enough, since two folders can each hold one of that name.
        {
          importKey: sha256(source.key),
          $or: [{ title }, { content }, ...(publishedAt ? [{ publishedAt }] : [])],
        },
        ...(source.otherKeys?.length ? [{ importKey: source.otherKeys.map(sha256), title }] : []),
        // These find a post in an export of this very site.
        { slug, content },
        { slug: null, title, content },
      ],
    });
  }

  private async file(
    tx: Tx,
    candidate: Candidate,
    addresses: ImportAddresses,
    isDryRun = false,
  ): Promise<Outcome> {
    const { source, columns } = candidate;
    const place = { file: source.file, line: source.line };
    const placed = (notes: string[]): Remark[] => notes.map((message) => ({ ...place, message }));
    const known = await this.findKnown(tx, candidate);
    if (known || !addresses.claim(`key ${sha256(source.key)} ${columns.title}`)) {
      const notes = known ? await this.complete(tx, known, candidate, addresses, isDryRun) : [];
      return { kind: 'known', ...place, words: columns.title, remarks: placed(notes) };
    }

    const slug = await addresses.freeSlug(candidate.slug);
    const { redirects, notes } = await addresses.redirectsTo(slug, source.oldPaths);
    if (slug !== candidate.slug) notes.unshift(`The slug "${candidate.slug}" is taken, so it got "${slug}".`);
    const [now, time] = [this.clock().getTime(), columns.publishedAt?.getTime() ?? Infinity];
    if (!isDryRun) {
      const { excerpt, readingMinutes, text } = candidate.reading;
      const post = tx.create(Post, {
        ...columns,
        slug,
        importKey: sha256(source.key),
        excerpt,
        readingMinutes,
        updatedAt: new Date(Math.min(time, now)),
        uid: randomUUID(),
        version: 0,
        hasChanges: false,
      });
      await tx.flush();
      for (const redirect of redirects) tx.create(PostRedirect, { ...redirect, post });
      await addToIndexes(this.db, tx, post, text);
    }
    return {
      kind: !columns.isPublished ? 'draft' : time > now ? 'scheduled' : 'published',
      ...place,
      words: columns.title,
      slug,
      remarks: [...source.remarks, ...placed([...candidate.notes, ...notes])],
    };
  }

  /**
   * Gives a post of an earlier run the old URLs that it lacks, and its images unless the operator has edited it.
   * @returns what it gained
   */
  private async complete(
    tx: Tx,
    post: PostRow,
    { source, columns, reading }: Candidate,
    addresses: ImportAddresses,
    isDryRun: boolean,
  ): Promise<string[]> {
    const { redirects } = await addresses.redirectsTo(post.slug ?? '', source.oldPaths);
    const gainsImages =
      post.version === 0 && mediaPathsIn(columns.content).length > mediaPathsIn(post.content).length;
    if (!isDryRun) {
      for (const redirect of redirects) tx.create(PostRedirect, { ...redirect, post });
      if (gainsImages) Object.assign(post, { content: columns.content, excerpt: reading.excerpt });
    }
    return [
      ...(gainsImages ? ['It now has images that were missing before.'] : []),
      ...redirects.map(({ path }) => `The old URL ${path} now leads to it.`),
    ];
  }
}
