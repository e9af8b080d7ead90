import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { blogPaths } from '@postern/contracts/blog-paths';
import type {
  EditedPost,
  PostList,
  PostListQuery,
  PostSave,
  PostStatus,
  RevisionList,
} from '@postern/contracts/editor';
import { publishableSchema, slugOf, type PostFields } from '@postern/contracts/post';
import type { PostNode } from '@postern/contracts/post-body';
import type { SiteSettings } from '@postern/contracts/site';
import type { Clock } from '../../platform/clock';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { Refusal, validate } from '../../platform/errors';
import { randomSecret } from '../../platform/secrets';
import type { ContentVersion } from '../content-version/content-version.service';
import { addToIndexes, distinctTags, redirectKey, removeFromIndexes } from './search-index';
import { mediaPathsIn } from '@postern/markdown/media-paths';
import { Image } from '../media/image.entity';
import { Post, PostRedirect, PostRevision, type PostRow } from './post.entity';
import { columnsOf, fieldsOf, hashIn, read } from './render-post';
import { recordRevision, workingCopy } from './revisions';

const pageSize = 25;

async function postOf(tx: Tx, id: number): Promise<PostRow> {
  const post = await tx.findOne(Post, { id });
  if (!post) throw new Refusal('not-found', 'This post does not exist. It may have been deleted.');
  return post;
}

/** The same text again is a save whose answer was lost. */
async function checkVersion(
  tx: Tx,
  post: PostRow,
  { version, fields }: PostSave,
  mayBeRepeat = true,
): Promise<void> {
  if (post.version === version || (mayBeRepeat && isDeepStrictEqual(await workingCopy(tx, post), fields)))
    return;
  throw new Refusal('conflict', 'This post was changed in another tab or on another device.');
}

/** The operator's side of the blog. */
export class EditorService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly site: SiteSettings,
    private readonly contentVersion: ContentVersion,
  ) {}

  /** The last changed first. The search looks in titles. */
  async list({ state, search, cursor }: PostListQuery): Promise<PostList> {
    const [now, offset] = [this.clock(), cursor ?? 0];
    const filter = {
      ...(state && { isPublished: state !== 'draft' }),
      ...(state &&
        state !== 'draft' && { publishedAt: state === 'scheduled' ? { $gt: now } : { $lte: now } }),
    };
    // Here and not in SQL, where the two databases differ on case.
    const titled = async (words: string): Promise<{ id: number[] }> => {
      const posts = await this.db.read((em) => em.find(Post, filter, { fields: ['title'] }));
      return { id: posts.filter(({ title }) => title.toLowerCase().includes(words)).map(({ id }) => id) };
    };
    const wanted = search ? await titled(search.toLowerCase()) : filter;
    const rows = await this.db.read((em) =>
      em.find(Post, wanted, {
        exclude: ['content'],
        orderBy: { updatedAt: 'desc', id: 'desc' },
        offset,
        limit: pageSize + 1,
      }),
    );
    return {
      posts: rows.slice(0, pageSize).map((row) => {
        const date = ((row.isPublished && row.publishedAt) || row.updatedAt).toISOString();
        return {
          id: row.id,
          title: row.title,
          state: this.statusOf(row).state,
          hasChanges: row.hasChanges,
          date,
        };
      }),
      nextCursor: rows.length > pageSize ? offset + pageSize : null,
    };
  }

  /** @returns the id of a new, empty draft */
  create(): Promise<number> {
    const blank = {
      title: '',
      content: '',
      tags: [],
      excerpt: '',
      readingMinutes: 0,
      isPublished: false,
      hasChanges: false,
    };
    const author = this.site.founderName ?? this.site.name;
    return this.db.write((tx) =>
      tx.insert(Post, { ...blank, author, uid: randomUUID(), version: 0, updatedAt: this.clock() }),
    );
  }

  open(id: number): Promise<EditedPost> {
    return this.db.read(async (em) => {
      const post = await postOf(em, id);
      return { status: this.statusOf(post), fields: await workingCopy(em, post) };
    });
  }

  /** Changes nothing that readers see. */
  save(save: PostSave): Promise<PostStatus> {
    const { id, fields, keepsPrevious } = save;
    return this.db.write(async (tx) => {
      await this.contentVersion.lock(tx);
      const [post, now] = [await postOf(tx, id), this.clock()];
      await checkVersion(tx, post, save);
      await recordRevision(tx, post, fields, { now, keepsPrevious });
      if (post.isPublished) post.hasChanges = !isDeepStrictEqual(fieldsOf(post), fields);
      // A slug is claimed only by publishing.
      else Object.assign(post, columnsOf(fields), { slug: post.slug, updatedAt: now });
      post.version += 1;
      return this.statusOf(post);
    });
  }

  /** Publishes, schedules or updates. @returns the post with its slug and date filled in */
  async publish(save: PostSave): Promise<EditedPost> {
    const given = save.fields;
    validate(publishableSchema, given);
    const { text, excerpt, readingMinutes } = await read(this.db, given.content);
    return this.contentVersion.change(async (tx) => {
      const [post, now] = [await postOf(tx, save.id), this.clock()];
      await checkVersion(tx, post, save, post.isPublished && !post.hasChanges);
      const slug = slugOf(given.slug) || post.slug || slugOf(given.title) || `post-${post.id}`;
      const wasLive = this.statusOf(post).state === 'published';
      const publishedAt = given.publishedAt ?? ((wasLive && post.publishedAt) || now).toISOString();
      const fields = { ...given, slug, publishedAt, tags: distinctTags(given.tags) };
      await this.claimSlug(tx, post, slug);
      await recordRevision(tx, post, fields, { now, isPublished: true, keepsPrevious: save.keepsPrevious });
      Object.assign(post, columnsOf(fields), {
        excerpt,
        readingMinutes,
        updatedAt: now,
        isPublished: true,
        hasChanges: false,
      });
      // The link ended when the post went public, and a new date must not bring it back.
      if (wasLive) post.previewToken = null;
      post.version += 1;
      await removeFromIndexes(this.db, tx, post);
      await addToIndexes(this.db, tx, post, text);
      return { status: this.statusOf(post), fields };
    });
  }

  /** It becomes a draft with its latest edits, and keeps its address for when it returns. */
  unpublish(id: number): Promise<PostStatus> {
    return this.contentVersion.change(async (tx) => {
      const post = await postOf(tx, id);
      const draft = {
        slug: post.slug,
        isPublished: false,
        hasChanges: false,
        previewToken: null,
        version: post.version + 1,
        updatedAt: this.clock(),
      };
      return this.statusOf(Object.assign(post, columnsOf(await workingCopy(tx, post)), draft));
    });
  }

  /** Its images go too, unless another post uses them. */
  delete(id: number): Promise<void> {
    return this.contentVersion.change(async (tx) => {
      const post = await postOf(tx, id);
      const texts = [post, ...(await tx.find(PostRevision, { post }))].map(({ content }) => content);
      await removeFromIndexes(this.db, tx, post);
      await tx.nativeDelete(Post, { id });
      for (const path of new Set(texts.flatMap(mediaPathsIn))) {
        const mentions = { content: { $like: `%${path}%` } };
        if ((await tx.count(Post, mentions)) + (await tx.count(PostRevision, mentions)) === 0)
          await tx.nativeDelete(Image, { hash: hashIn(path) });
      }
    });
  }

  /** A link that was revoked never works again: sharing makes a new one. */
  share(id: number, isShared: boolean): Promise<PostStatus> {
    return this.db.write(async (tx) => {
      const post = await postOf(tx, id);
      post.previewToken = isShared ? (post.previewToken ?? randomSecret()) : null;
      return this.statusOf(post);
    });
  }

  async revisions(id: number): Promise<RevisionList> {
    const rows = await this.db.read((em) =>
      em.find(PostRevision, { post: id }, { exclude: ['content'], orderBy: { id: 'desc' } }),
    );
    return rows.map(({ id, savedAt, title, characters, wasPublished }) => ({
      id,
      savedAt: savedAt.toISOString(),
      title,
      characters,
      wasPublished,
    }));
  }

  async revision(id: number): Promise<PostFields> {
    const revision = await this.db.read((em) => em.findOne(PostRevision, { id }));
    if (!revision) throw new Refusal('not-found', 'This revision no longer exists.');
    return fieldsOf(revision);
  }

  async render(content: string): Promise<readonly PostNode[]> {
    return (await read(this.db, content)).nodes;
  }

  private async claimSlug(tx: Tx, post: PostRow, slug: string): Promise<void> {
    if (slug === post.slug) return;
    const holder = await tx.findOne(Post, { slug }, { fields: ['title'] });
    if (holder)
      throw new Refusal('invalid', `The slug "${slug}" belongs to "${holder.title}". Choose another.`);
    await tx.nativeDelete(PostRedirect, { key: redirectKey(`${blogPaths.list}/${slug}`) });
    const path = `${blogPaths.list}/${post.slug}`;
    if (post.slug) await tx.upsert(PostRedirect, { key: redirectKey(path), path, post: post.id });
  }

  private statusOf({
    id,
    version,
    isPublished,
    publishedAt,
    slug,
    hasChanges,
    previewToken,
  }: Omit<PostRow, 'content'>): PostStatus {
    return {
      ...{ id, version, hasChanges },
      state: !isPublished ? 'draft' : publishedAt && publishedAt > this.clock() ? 'scheduled' : 'published',
      liveSlug: (isPublished && slug) || null,
      previewUrl: previewToken ? `${this.site.publicUrl}${blogPaths.preview}?token=${previewToken}` : null,
    };
  }
}
