import { isDeepStrictEqual } from 'node:util';
import type { RevisionList } from '@postern/contracts/editor';
import type { PostFields } from '@postern/contracts/post';
import { findMediaPaths } from '@postern/markdown/media-paths';
import type { Tx } from '../../../db/tx';
import { addMilliseconds } from '../../../platform/clock';
import { toColumns, toFields } from './post-fields';
import { linkImages } from './post-images';
import { PostRevision, type PostRow, type RevisionRow } from './post.entity';

/** An autosave overwrites the newest revision until that revision is this old. */
const revisionWindowMs = 5 * 60_000;
/** A save that deletes or replaces more characters than this starts a new revision, so that it can be undone. */
const largeDeletionLength = 100;
/** A post keeps this many unpublished revisions. Published revisions are all kept. */
const maxAutosaves = 100;

export interface SaveOptions {
  readonly personId?: number | null;
  readonly now: Date;
  /** The flag forces a new revision, so that the text before the save can still be restored. */
  readonly keepsPrevious?: boolean;
  readonly isPublished?: boolean;
}

function findNewestRevision(tx: Tx, post: PostRow): Promise<RevisionRow | null> {
  return tx.findOne(PostRevision, { post }, { orderBy: { id: 'desc' } });
}

/** Returns the latest saved text. That is the post's own row for an imported post that was never edited. */
export async function loadWorkingCopy(tx: Tx, post: PostRow): Promise<PostFields> {
  return toFields((await findNewestRevision(tx, post)) ?? post);
}

/** Lists a post's revisions, newest first, without their text. */
export async function listRevisions(tx: Tx, postId: number): Promise<RevisionList> {
  const rows = await tx.find(
    PostRevision,
    { post: postId },
    { exclude: ['content'], orderBy: { id: 'desc' } },
  );
  return rows.map(({ id, savedAt, title, characters, wasPublished, personId }) => ({
    id,
    savedAt: savedAt.toISOString(),
    title,
    characters,
    wasPublished,
    personId: personId ?? null,
  }));
}

function toRevisionColumns(
  fields: PostFields,
  savedAt: Date,
  wasPublished: boolean,
): Omit<RevisionRow, 'id' | 'post' | 'beganAt' | 'personId'> {
  return { ...toColumns(fields), savedAt, wasPublished, characters: fields.content.length };
}

/** Counts the characters of `before` that lie between the common prefix and the common suffix of both texts. */
function countRemovedCharacters(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let prefix = 0;
  let suffix = 0;
  while (prefix < shorter && before[prefix] === after[prefix]) prefix++;
  while (prefix + suffix < shorter && before.at(-1 - suffix) === after.at(-1 - suffix)) suffix++;
  return before.length - prefix - suffix;
}

function canOverwrite(
  revision: RevisionRow,
  content: string,
  { now, keepsPrevious, personId }: SaveOptions,
): boolean {
  const isAnothers = (revision.personId ?? null) !== (personId ?? null);
  if (revision.wasPublished || keepsPrevious || isAnothers) return false;
  if (revision.content === content) return true;
  const isRecent = addMilliseconds(revision.beganAt, revisionWindowMs) > now;
  return isRecent && countRemovedCharacters(revision.content, content) <= largeDeletionLength;
}

async function deleteOldAutosaves(tx: Tx, post: PostRow): Promise<void> {
  const surplus = await tx.find(
    PostRevision,
    { post, wasPublished: false },
    { fields: ['id'], orderBy: { id: 'desc' }, offset: maxAutosaves, limit: 10 },
  );
  if (surplus.length > 0) await tx.nativeDelete(PostRevision, { id: surplus.map(({ id }) => id) });
}

/** Stores the fields as the newest revision. Call it before changing the post, whose old text it may need. */
export async function recordRevision(
  tx: Tx,
  post: PostRow,
  fields: PostFields,
  options: SaveOptions,
): Promise<void> {
  const { now, isPublished = false } = options;
  await linkImages(tx, post.id, findMediaPaths(fields.content));
  const newest = await findNewestRevision(tx, post);
  const columns = toRevisionColumns(fields, now, isPublished);
  if (newest && canOverwrite(newest, fields.content, options)) {
    Object.assign(newest, columns);
    return;
  }

  // An imported post has no revision, so its first edit also stores the imported text as one.
  if (!newest && post.content !== '' && !isDeepStrictEqual(toFields(post), fields)) {
    const imported = toRevisionColumns(toFields(post), post.updatedAt, post.isPublished);
    await tx.insert(PostRevision, { post, beganAt: post.updatedAt, ...imported });
  }
  await tx.insert(PostRevision, { post, beganAt: now, personId: options.personId, ...columns });
  await deleteOldAutosaves(tx, post);
}
