import { isDeepStrictEqual } from 'node:util';
import { chooseSlug, findPublishErrors, type PostFields } from '@postern/contracts/post';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import { Refusal } from '../../../platform/errors';
import type { PostFacts } from '../render/tasks';
import { removeDuplicateTags, toColumns, toFields } from '../store/post-fields';
import { getPostState } from '../store/post-state';
import { Post, type PostRow } from '../store/post.entity';
import { redirectOldSlug } from '../store/redirects';
import { recordRevision, type SaveOptions } from '../store/revisions';
import { addToIndexes, removeFromIndexes } from '../store/search-index';

export function requirePublishable(id: number, fields: PostFields): void {
  const errors = findPublishErrors(id, fields);
  if (Object.keys(errors).length > 0)
    throw new Refusal('invalid', Object.values(errors).join('. '), { errors });
}

/** Fills in the slug and the date that publishing gives. */
export function completeFields(post: PostRow, given: PostFields, now: Date): PostFields {
  const defaultDate = getPostState(post, now) === 'published' && post.publishedAt ? post.publishedAt : now;
  const publishedAt = post.isPage ? null : (given.publishedAt ?? defaultDate.toISOString());
  return { ...given, slug: chooseSlug(post.id, given), publishedAt, tags: removeDuplicateTags(given.tags) };
}

export function isAlreadyPublished(post: PostRow, fields: PostFields): boolean {
  return (
    post.isPublished && !post.hasChanges && isDeepStrictEqual(toColumns(toFields(post)), toColumns(fields))
  );
}

async function requireFreeSlug(tx: Tx, slug: string): Promise<void> {
  const owner = await tx.findOne(Post, { slug }, { fields: ['title'] });
  const noun = slug.startsWith('/') ? 'path' : 'slug';
  if (owner)
    throw new Refusal('invalid', `The ${noun} "${slug}" belongs to "${owner.title}". Choose another.`);
}

/** Makes the fields from `completeFields` what readers see. It must run inside a change of the content version. */
export async function publishPost(
  db: Database,
  tx: Tx,
  post: PostRow,
  fields: PostFields,
  { now, facts, ...options }: SaveOptions & { facts: PostFacts },
): Promise<void> {
  // The preview link stopped working when the post became public. A future date must not revive it.
  if (getPostState(post, now) === 'published') post.previewToken = null;
  if (fields.slug !== post.slug) {
    await requireFreeSlug(tx, fields.slug);
    await redirectOldSlug(tx, post, fields.slug);
  }
  await recordRevision(tx, post, fields, { ...options, now, isPublished: true });
  Object.assign(post, toColumns(fields), {
    excerpt: fields.description || facts.excerpt,
    readingMinutes: facts.readingMinutes,
    updatedAt: now,
    isPublished: true,
    hasChanges: false,
  });
  if (post.isPage) return;
  await removeFromIndexes(db, tx, post);
  await addToIndexes(db, tx, post);
}
