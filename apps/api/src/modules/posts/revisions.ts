import { isDeepStrictEqual } from 'node:util';
import type { PostFields } from '@postern/contracts/post';
import { later } from '../../platform/clock';
import type { Tx } from '../../db/tx';
import { PostRevision, type PostRow, type RevisionRow } from './post.entity';
import { columnsOf, fieldsOf } from './render-post';

/** Autosaves within this time share one revision. */
const sittingMs = 5 * 60_000;
/** Deleting or replacing more characters than this at once starts a new revision, so a slip can be undone. */
const largeDeletion = 100;
/** Besides those that were published, which all stay. */
const keptAutosaves = 100;

function newestRevision(tx: Tx, post: PostRow): Promise<RevisionRow | null> {
  return tx.findOne(PostRevision, { post }, { orderBy: { id: 'desc' } });
}

/** What the editor shows. An imported post has no revision until it is edited. */
export async function workingCopy(tx: Tx, post: PostRow): Promise<PostFields> {
  return fieldsOf((await newestRevision(tx, post)) ?? post);
}

function snapshot(
  fields: PostFields,
  savedAt: Date,
  wasPublished: boolean,
): Omit<RevisionRow, 'id' | 'post' | 'beganAt'> {
  return { ...columnsOf(fields), savedAt, wasPublished, characters: fields.content.length };
}

/** How much lies between what two texts begin with alike and what they end with alike. */
function removedLength(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

interface Occasion {
  readonly now: Date;
  readonly keepsPrevious?: boolean;
  readonly isPublished?: boolean;
}

/** Call it before the post's own row changes. */
export async function recordRevision(
  tx: Tx,
  post: PostRow,
  fields: PostFields,
  occasion: Occasion,
): Promise<void> {
  const { now, keepsPrevious = false, isPublished = false } = occasion;
  const newest = await newestRevision(tx, post);
  const revision = snapshot(fields, now, isPublished);
  if (!newest && post.content !== '' && !isDeepStrictEqual(fieldsOf(post), fields)) {
    await tx.insert(PostRevision, {
      post,
      beganAt: post.updatedAt,
      ...snapshot(fieldsOf(post), post.updatedAt, post.isPublished),
    });
  }
  const continues =
    newest &&
    !newest.wasPublished &&
    !keepsPrevious &&
    (newest.content === fields.content ||
      (later(newest.beganAt, sittingMs) > now &&
        removedLength(newest.content, fields.content) <= largeDeletion));
  if (continues) return void Object.assign(newest, revision);

  await tx.insert(PostRevision, { post, beganAt: now, ...revision });
  const surplus = await tx.find(
    PostRevision,
    { post, wasPublished: false },
    { fields: ['id'], orderBy: { id: 'desc' }, offset: keptAutosaves, limit: 10 },
  );
  if (surplus.length > 0) await tx.nativeDelete(PostRevision, { id: surplus.map(({ id }) => id) });
}
