import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { blogPaths } from '@postern/contracts/blog-paths';
import { maxLength } from '@postern/contracts/limits';
import { postFieldsSchema, publishableSchema, slugOf } from '@postern/contracts/post';
import type { SiteSettings } from '@postern/contracts/site';
import { cut } from '@postern/contracts/text';
import type { Clock } from '../../clock';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/dialect';
import { sha256 } from '../../secrets';
import type { Edition } from './edition';
import { addToIndexes, distinctTags, redirectKey } from './finding';
import type { ImageService } from './image.service';
import type { Remark, SourcePost } from './import/source';
import { mediaPathsIn } from './markdown/media-paths';
import { Post, PostRedirect, type PostRow } from './post.entity';
import { columnsOf, read, type Reading } from './reading';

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
  readonly kind: 'published' | 'draft' | 'known' | 'skipped';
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

/** What this run has claimed. A dry run can remember it nowhere else. */
type Claims = ReadonlySet<string>;

export class ImportService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly site: SiteSettings,
    private readonly edition: Edition,
    private readonly images: ImageService,
  ) {}

  /** Refuses at once what is no blog at all. The posts come in as the outcomes are read. */
  async open(request: ImportRequest): Promise<{ kind: string; outcomes: AsyncIterable<Outcome> }> {
    const { openSource } = await import('./import/open-source');
    const { kind, entries } = await openSource(request.path, {
      timeZone: this.site.timeZone,
      mediaDir: request.mediaDir,
      storeImage: async (bytes) => (await this.images.store(bytes, request.isDryRun)).path,
    });
    return { kind, outcomes: this.takeIn(entries, request) };
  }

  private async *takeIn(
    entries: AsyncIterable<{ post: SourcePost } | { skipped: Remark }>,
    request: ImportRequest,
  ): AsyncGenerator<Outcome> {
    const claims = new Set<string>();
    let batch: Candidate[] = [];
    const flush = async (): Promise<Outcome[]> => {
      const work = (tx: Tx): Promise<[Outcome[], Claims]> => this.file(tx, batch, claims, request);
      const [outcomes, claimed] = await (request.isDryRun ? this.db.read(work) : this.edition.change(work));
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

  private findKnown(tx: Tx, { columns, slug }: Candidate, importKey: string): Promise<PostRow | null> {
    const { title, content, publishedAt } = columns;
    return tx.findOne(Post, {
      $or: [
        // A file's name is not enough, since two folders can each hold one of that name.
        { importKey, $or: [{ title }, { content }, ...(publishedAt ? [{ publishedAt }] : [])] },
        // These find a post in an export of this very site.
        { slug, content },
        { slug: null, title, content },
      ],
    });
  }

  /** May run twice, so it leaves the run's claims alone and gives its own. */
  private async file(
    tx: Tx,
    batch: readonly Candidate[],
    earlier: Claims,
    request: ImportRequest,
  ): Promise<[Outcome[], Claims]> {
    const claimed = new Set<string>();
    const claim = async (name: string, isStored: () => Promise<number>): Promise<boolean> =>
      !earlier.has(name) && !claimed.has(name) && (await isStored()) === 0 && !!claimed.add(name);
    const outcomes: Outcome[] = [];
    for (const candidate of batch) {
      const { source, columns, reading } = candidate;
      const place = { file: source.file, line: source.line };
      const importKey = sha256(source.key);
      const earlierRun = await this.findKnown(tx, candidate, importKey);
      if (earlierRun || !(await claim(`key ${importKey} ${columns.title}`, () => Promise.resolve(0)))) {
        // As after a second run with --media. What the operator has edited is never touched.
        const gainsImages =
          earlierRun?.version === 0 &&
          mediaPathsIn(columns.content).length > mediaPathsIn(earlierRun.content).length;
        if (gainsImages && !request.isDryRun)
          Object.assign(earlierRun, { content: columns.content, excerpt: reading.excerpt });
        const remarks = gainsImages
          ? [{ ...place, message: 'It now has images that were missing before.' }]
          : [];
        outcomes.push({ kind: 'known', ...place, words: columns.title, remarks });
        continue;
      }

      const notes = [...candidate.notes];
      let slug = candidate.slug;
      for (let number = 2; !(await claim(`slug ${slug}`, () => tx.count(Post, { slug }))); number++) {
        slug = `${slugOf(cut(candidate.slug, 90))}-${number}`;
      }
      if (slug !== candidate.slug) notes.push(`The slug "${candidate.slug}" is taken, so it got "${slug}".`);

      const redirects: { key: string; path: string }[] = [];
      for (const path of source.oldPaths) {
        const key = redirectKey(path);
        if (key === redirectKey(`${blogPaths.list}/${slug}`) || redirects.some((other) => other.key === key))
          continue;
        const oldSlug = /^\/blog\/([^/]+)\/?$/.exec(path)?.[1];
        const isTaken =
          oldSlug &&
          (earlier.has(`slug ${oldSlug}`) ||
            claimed.has(`slug ${oldSlug}`) ||
            (await tx.count(Post, { slug: oldSlug })) > 0);
        if (isTaken) notes.push(`The old URL ${path} is the address of another post.`);
        else if (request.isOwnRoute(path))
          notes.push(`The old URL ${path} belongs to this site, and is not redirected.`);
        else if (await claim(`path ${key}`, () => tx.count(PostRedirect, { key })))
          redirects.push({ key, path });
        else notes.push(`The old URL ${path} already leads to another post.`);
      }

      if (!request.isDryRun) {
        const { excerpt, readingMinutes, text } = reading;
        const updatedAt = new Date(
          Math.min(columns.publishedAt?.getTime() ?? Infinity, this.clock().getTime()),
        );
        const post = tx.create(Post, {
          ...columns,
          slug,
          importKey,
          excerpt,
          readingMinutes,
          updatedAt,
          uid: randomUUID(),
          version: 0,
          hasChanges: false,
        });
        await tx.flush();
        for (const redirect of redirects) tx.create(PostRedirect, { ...redirect, post });
        await addToIndexes(this.db, tx, post, text);
      }
      const remarks = [...source.remarks, ...notes.map((message) => ({ ...place, message }))];
      outcomes.push({
        kind: columns.isPublished ? 'published' : 'draft',
        ...place,
        words: columns.title,
        slug,
        remarks,
      });
    }
    return [outcomes, claimed];
  }
}
