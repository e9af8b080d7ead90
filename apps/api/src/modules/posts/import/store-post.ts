import { randomUUID } from 'node:crypto';
import type { Remark, SourcePost } from '@postern/blog-import/source';
import { findMediaPaths } from '@postern/markdown/media-paths';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import type { Clock } from '../../../platform/clock';
import { sha256 } from '../../../platform/secrets';
import { linkImages } from '../store/post-images';
import { getPostState } from '../store/post-state';
import { Post, PostRedirect, type PostRow } from '../store/post.entity';
import { addToIndexes, removeFromIndexes } from '../store/search-index';
import type { PreparedPost } from './prepare-post';
import type { Reservations } from './reservations';

/** What the import did with one post or file. `known` means that the post was already on this site. */
export interface Outcome {
  readonly kind: 'published' | 'scheduled' | 'draft' | 'page' | 'known' | 'skipped';
  readonly file: string;
  readonly line?: number;
  /** The description is the post's title, or the reason why it was skipped. */
  readonly description: string;
  readonly slug?: string;
  readonly remarks: readonly Remark[];
}

/** What the posts of one batch share. */
export interface BatchContext {
  readonly db: Database;
  readonly tx: Tx;
  readonly clock: Clock;
  readonly reservations: Reservations;
  readonly isDryRun: boolean;
}

export function toRemarks({ file, line }: SourcePost, notes: readonly string[]): Remark[] {
  return notes.map((message) => ({ file, line, message }));
}

function countAssets(content: string): number {
  return findMediaPaths(content).length + (content.match(/[("]\/files\//g)?.length ?? 0);
}

function findExistingPost(tx: Tx, { columns, slug, source }: PreparedPost): Promise<PostRow | null> {
  const { title, content, publishedAt } = columns;
  return tx.findOne(Post, {
    isPage: false,
    $or: [
      // The key alone is not enough, because two blogs can each have a file of the same name.
      {
        importKey: sha256(source.key),
        // Without `$eq`, the ORM would look at each character of the content for an operator.
        $or: [{ title }, { content: { $eq: content } }, ...(publishedAt ? [{ publishedAt }] : [])],
      },
      ...(source.otherKeys?.length ? [{ importKey: source.otherKeys.map(sha256), title }] : []),
      // The last two conditions match when this site's own export is imported back into it.
      { slug, content },
      { slug: null, title, content },
    ],
  });
}

/**
 * Adds the redirects that an existing post lacks, and its missing images and files unless it was edited since its import.
 * @returns a note for each addition
 */
async function updateExistingPost(
  { tx, reservations, isDryRun }: BatchContext,
  post: PostRow,
  { source, columns, rendered }: PreparedPost,
): Promise<string[]> {
  const { redirects } = await reservations.reserveRedirects(post.slug ?? '', source.oldPaths);
  const isUnedited = post.version === 0;
  const gainsAssets = isUnedited && countAssets(columns.content) > countAssets(post.content);
  if (!isDryRun) {
    for (const redirect of redirects) tx.create(PostRedirect, { ...redirect, post });
    if (gainsAssets) {
      Object.assign(post, { content: columns.content, excerpt: rendered.excerpt });
      await linkImages(tx, post.id, findMediaPaths(post.content));
    }
  }
  return [
    ...(gainsAssets ? ['It now has images or files that were missing before.'] : []),
    ...redirects.map(({ path }) => `The old URL ${path} now leads to it.`),
  ];
}

async function insertPost(
  { db, tx, clock, reservations, isDryRun }: BatchContext,
  prepared: PreparedPost,
): Promise<Pick<Outcome, 'kind' | 'slug' | 'remarks'>> {
  const { source, columns, rendered } = prepared;
  const slug = await reservations.reserveSlug(prepared.slug);
  const { redirects, notes } = await reservations.reserveRedirects(slug, source.oldPaths);
  if (slug !== prepared.slug) notes.unshift(`The slug "${prepared.slug}" is taken, so it got "${slug}".`);
  const now = clock();
  if (!isDryRun) {
    const post = tx.create(Post, {
      ...columns,
      slug,
      importKey: sha256(source.key),
      excerpt: rendered.excerpt,
      readingMinutes: rendered.readingMinutes,
      updatedAt: columns.publishedAt && columns.publishedAt < now ? columns.publishedAt : now,
      uid: randomUUID(),
      version: 0,
      hasChanges: false,
      isPage: false,
    });
    // The search index needs the post's id, which the database assigns here.
    await tx.flush();
    for (const redirect of redirects) tx.create(PostRedirect, { ...redirect, post });
    await linkImages(tx, post.id, findMediaPaths(post.content));
    await addToIndexes(db, tx, post);
  }
  const remarks = [...source.remarks, ...toRemarks(source, [...prepared.notes, ...notes])];
  return { kind: getPostState(columns, now), slug, remarks };
}

/** Stores a post unless the site already has it. A dry run returns the same outcome and writes nothing. */
export async function storePost(context: BatchContext, prepared: PreparedPost): Promise<Outcome> {
  const { source, columns } = prepared;
  const common = { file: source.file, line: source.line, description: columns.title };
  const existing = await findExistingPost(context.tx, prepared);
  if (existing) {
    const notes = await updateExistingPost(context, existing, prepared);
    return { ...common, kind: 'known', remarks: toRemarks(source, notes) };
  }
  const isFirstCopy = context.reservations.reservePost(sha256(source.key), columns.title);
  if (!isFirstCopy) return { ...common, kind: 'known', remarks: [] };
  return { ...common, ...(await insertPost(context, prepared)) };
}

/**
 * Publishes a draft that an earlier import held. The operator deletes or edits those that were for members, so a post
 * that is missing or was edited is left alone.
 */
export async function releasePost(
  { db, tx, clock, isDryRun }: BatchContext,
  prepared: PreparedPost,
): Promise<Outcome> {
  const { source, columns, canBeReleased } = prepared;
  const common = { file: source.file, line: source.line, description: columns.title, remarks: [] };
  const post = await findExistingPost(tx, prepared);
  if (!post)
    return {
      ...common,
      kind: 'skipped',
      description: `"${columns.title}": It is not on this site, and --publish-held adds nothing.`,
    };
  if (post.isPublished) return { ...common, kind: 'known' };
  if (!canBeReleased) return { ...common, kind: 'draft' };
  if (post.version > 0)
    return {
      ...common,
      kind: 'draft',
      remarks: toRemarks(source, ['It was edited here, so it stays a draft.']),
    };
  if (!isDryRun) {
    Object.assign(post, { isPublished: true, previewToken: null, version: post.version + 1 });
    await removeFromIndexes(db, tx, post);
    await addToIndexes(db, tx, post);
  }
  return {
    ...common,
    kind: getPostState({ isPublished: true, publishedAt: post.publishedAt }, clock()),
    slug: post.slug ?? undefined,
  };
}
