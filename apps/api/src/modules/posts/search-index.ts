import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { SearchIndex } from '../../db/search-index';
import { sha256 } from '../../platform/secrets';
import { PostTag, type PostRow } from './post.entity';

export function searchIndexOf(db: Database): SearchIndex {
  return new SearchIndex(db, 'post_search');
}

/** Of tags that differ only in case, the first stays. */
export function distinctTags(tags: readonly string[]): string[] {
  const keys = tags.map((tag) => tag.toLowerCase());
  return tags.filter((tag, index) => keys.indexOf(tag.toLowerCase()) === index);
}

/** Lets a post be found by its words and its tags. */
export async function addToIndexes(db: Database, tx: Tx, post: PostRow, text: string): Promise<void> {
  await searchIndexOf(db).add(tx, post.id, [post.title, post.author, ...post.tags, text]);
  for (const tag of post.tags) tx.create(PostTag, { post, key: tag.toLowerCase() });
}

export async function removeFromIndexes(db: Database, tx: Tx, post: PostRow): Promise<void> {
  await searchIndexOf(db).remove(tx, [post.id]);
  await tx.nativeDelete(PostTag, { post });
}

/** Links to one page differ in case and in their ending. A hash, because a path can be too long for an index. */
export function redirectKey(decodedPath: string): string {
  return sha256(
    decodedPath
      .normalize('NFC')
      .toLowerCase()
      .replace(/\/(index\.html?)?$/, ''),
  ).slice(0, 32);
}
