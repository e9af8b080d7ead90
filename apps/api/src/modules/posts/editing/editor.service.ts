import { isDeepStrictEqual } from 'node:util';
import { blogPaths } from '@postern/contracts/blog-paths';
import type {
  EditedPost,
  PostDeletion,
  PostList,
  PostListQuery,
  PostSave,
  PostStatus,
  RevisionList,
  SavedPost,
} from '@postern/contracts/editor';
import type { StoredImage } from '@postern/contracts/media';
import type { PostFields } from '@postern/contracts/post';
import type { PostNode } from '@postern/contracts/post-body';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import { may, notPermitted, requirePermission, type Actor } from '../../../platform/actor';
import type { Clock } from '../../../platform/clock';
import type { SiteConfig } from '../../../platform/config';
import { Refusal } from '../../../platform/errors';
import { randomSecret } from '../../../platform/secrets';
import { requireWithinLimits } from '../render/render.service';
import type { Dependencies } from '../store/dependencies';
import { toColumns, toFields } from '../store/post-fields';
import { findUnsharedImages, linkImages } from '../store/post-images';
import { getPostState } from '../store/post-state';
import { Post, PostRevision, type PostRow } from '../store/post.entity';
import { findRedirectedPost } from '../store/redirects';
import { listRevisions, loadWorkingCopy, recordRevision } from '../store/revisions';
import { removeFromIndexes } from '../store/search-index';
import { listPostsForEditor } from './editor-list';
import { mergeFields } from './merge-fields';
import { insertDraft } from './new-draft';
import { completeFields, isAlreadyPublished, publishPost, requirePublishable } from './publish-post';

async function requirePost(tx: Tx, id: number): Promise<PostRow> {
  const post = await tx.findOne(Post, { id });
  if (!post) throw new Refusal('not-found', 'This post does not exist. It may have been deleted.');
  return post;
}

/** Refuses to publish what the person has not seen: someone else's unpublished edits, or a post that they took down. */
function requireSeenDraft(post: PostRow, { version }: PostSave): void {
  if (post.version !== version && (post.hasChanges || !post.isPublished))
    throw new Refusal(
      'conflict',
      'This was changed in another tab or on another device, and readers do not see that yet. Read it, and publish again.',
    );
}

/** Creates, edits, publishes and deletes posts and pages for the admin. */
export class EditorService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly site: SiteConfig,
    private readonly deps: Dependencies,
  ) {}

  /** Refuses a page, or one of its revisions, to a person who may not change the site. */
  async requireAccess(to: { postId: number } | { revisionId: number }, actor: Actor): Promise<void> {
    if (may(actor, 'site')) return;
    const count = await this.db.read((em) =>
      'postId' in to
        ? em.count(Post, { id: to.postId, isPage: true })
        : em.count(PostRevision, { id: to.revisionId, post: { isPage: true } }),
    );
    if (count > 0) throw notPermitted();
  }

  list(query: PostListQuery): Promise<PostList> {
    return listPostsForEditor(this.db, query, this.clock());
  }

  /** Creates an empty draft and returns its id. A repeated key gives the same draft, until that is edited. */
  async create(actor: Actor, writeKey?: string, isPage = false): Promise<number> {
    if (isPage) requirePermission(actor, 'site');
    const { founderName, name } = (await this.deps.copy.read()).brand;
    return this.db.write(async (tx) => {
      await this.deps.contentVersion.lock(tx);
      const earlier =
        writeKey && (await tx.findOne(Post, { writeKey, isPage, version: 0 }, { fields: ['id'] }));
      return earlier
        ? earlier.id
        : insertDraft(tx, { isPage, author: actor.name || founderName || name, now: this.clock(), writeKey });
    });
  }

  status(id: number): Promise<PostStatus> {
    return this.db.read(async (em) => this.toStatus(await requirePost(em, id)));
  }

  open(id: number): Promise<EditedPost> {
    return this.db.read(async (em) => {
      const post = await requirePost(em, id);
      return { status: this.toStatus(post), fields: await loadWorkingCopy(em, post) };
    });
  }

  /** Merges the editor's changes into the post. Readers do not see them until the post is published again. */
  async save(save: PostSave, actor: Actor): Promise<SavedPost> {
    const { content } = save.fields;
    if (content !== undefined) requireWithinLimits(await this.deps.render.toFacts(content));
    return this.db.write(async (tx) => {
      await this.deps.contentVersion.lock(tx);
      const post = await requirePost(tx, save.id);
      const stored = await loadWorkingCopy(tx, post);
      const fields = mergeFields(post, save, stored, this.site.timeZone);
      const isStale = post.version !== save.version;
      const answer = (): SavedPost => ({ ...this.toStatus(post), ...(isStale && { fields }) });
      if (isDeepStrictEqual(stored, fields)) return answer();
      const now = this.clock();
      post.version += 1;
      const keepsPrevious = isStale || save.keepsPrevious;
      await recordRevision(tx, post, fields, { now, keepsPrevious, personId: actor.id });
      if (post.isPublished) {
        post.hasChanges = !isDeepStrictEqual(toFields(post), fields);
      } else {
        // Slugs are unique, and a draft must not reserve one, so the slug changes only on publishing.
        Object.assign(post, toColumns(fields), { slug: post.slug, updatedAt: now });
      }
      return answer();
    });
  }

  /** Publishes, schedules or updates a post, and returns it with its slug and date filled in. */
  async publish(save: PostSave, actor: Actor): Promise<EditedPost> {
    const { timeZone } = this.site;
    const { content } = await this.db.read(async (em) => {
      const post = await requirePost(em, save.id);
      return mergeFields(post, save, await loadWorkingCopy(em, post), timeZone);
    });
    const facts = requireWithinLimits(await this.deps.render.toFacts(content));
    const { sendsWebhook } = (await this.deps.copy.read()).blog;
    return this.deps.contentVersion.change(async (tx) => {
      const post = await requirePost(tx, save.id);
      const given = mergeFields(post, save, await loadWorkingCopy(tx, post), timeZone);
      // Rendering is too slow for a transaction, so another save may have come since.
      if (given.content !== content)
        throw new Refusal('conflict', 'This was changed a moment ago. Read it, and publish again.');
      requirePublishable(post.id, given);
      const now = this.clock();
      const fields = completeFields(post, given, now);
      // A repeat, or an update with nothing changed, adds no revision and leaves the post's date in the feed alone.
      if (isAlreadyPublished(post, fields)) return { status: this.toStatus(post), fields };

      requireSeenDraft(post, save);
      post.version += 1;
      if (sendsWebhook && !post.isPage && getPostState(post, now) !== 'published') post.webhook ??= 'due';
      await publishPost(this.db, tx, post, fields, {
        now,
        facts,
        keepsPrevious: save.keepsPrevious,
        personId: actor.id,
      });
      return { status: this.toStatus(post), fields };
    });
  }

  /** Gives the title of another post that used to have this slug, and whose redirect publishing would end. */
  async findFormerOwner(id: number, slug: string): Promise<string | null> {
    const owner = await this.db.read((em) => findRedirectedPost(em, slug));
    return owner && owner.id !== id ? owner.title : null;
  }

  /** Turns a post into a draft with its latest edits. It keeps its slug, so publishing it restores its URL. */
  unpublish(id: number): Promise<PostStatus> {
    return this.deps.contentVersion.change(async (tx) => {
      const post = await requirePost(tx, id);
      if (!post.isPublished) return this.toStatus(post);
      Object.assign(post, toColumns(await loadWorkingCopy(tx, post)), {
        slug: post.slug,
        isPublished: false,
        hasChanges: false,
        previewToken: null,
        version: post.version + 1,
        updatedAt: this.clock(),
      });
      return this.toStatus(post);
    });
  }

  /** Deletes a post, and every image that it has had and that nothing else has. */
  delete(id: number, unsavedImages: PostDeletion['unsavedImages'] = []): Promise<void> {
    return this.deps.contentVersion.change(async (tx) => {
      const post = await tx.findOne(Post, { id });
      if (!post) return;
      for (const other of unsavedImages) {
        if ((await tx.count(Post, { id: other.id })) > 0) await linkImages(tx, other.id, other.paths);
      }
      const inCopy = new Set((await this.deps.copy.listLinks(tx)).map(({ link }) => link));
      for (const path of await findUnsharedImages(tx, id)) {
        if (!inCopy.has(path)) await this.deps.images.deleteByPath(tx, path);
      }
      await removeFromIndexes(this.db, tx, post);
      await tx.nativeDelete(Post, { id });
    });
  }

  /** Stores an image. If a post is named, the image is deleted with it, even if it never gets into the saved text. */
  async addImage(id: number | undefined, original: Buffer): Promise<StoredImage> {
    // A large image needs about as much memory as the render thread holds. The next preview starts that again.
    await this.deps.render.stopThread();
    if (id === undefined) return this.deps.images.store(original);
    return this.deps.images.store(original, {
      beforeStoring: async (tx, path) => {
        await this.deps.contentVersion.lock(tx);
        await requirePost(tx, id);
        await linkImages(tx, id, [path]);
      },
    });
  }

  /** Creates or revokes the preview link. Sharing again creates a new link, so a revoked one never works again. */
  share(id: number, isShared: boolean): Promise<PostStatus> {
    return this.db.write(async (tx) => {
      const post = await requirePost(tx, id);
      post.previewToken = isShared ? (post.previewToken ?? randomSecret()) : null;
      return this.toStatus(post);
    });
  }

  revisions(postId: number): Promise<RevisionList> {
    return this.db.read((em) => listRevisions(em, postId));
  }

  async revision(revisionId: number): Promise<PostFields> {
    const revision = await this.db.read((em) => em.findOne(PostRevision, { id: revisionId }));
    if (!revision) throw new Refusal('not-found', 'This revision no longer exists.');
    return toFields(revision);
  }

  async render(content: string): Promise<readonly PostNode[]> {
    return requireWithinLimits(await this.deps.render.toTree(content)).nodes;
  }

  private toStatus(post: PostRow): PostStatus {
    const { id, version, hasChanges, isPublished, slug, previewToken } = post;
    return {
      id,
      version,
      hasChanges,
      state: getPostState(post, this.clock()),
      liveSlug: isPublished && slug ? slug : null,
      liveDate: isPublished ? (post.publishedAt?.toISOString() ?? null) : null,
      previewUrl: previewToken ? `${this.site.publicUrl}${blogPaths.preview}?token=${previewToken}` : null,
    };
  }
}
