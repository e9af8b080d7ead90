import type { Database } from '../../db/database';
import { SearchIndex } from '../../db/search-index';
import type { Tx } from '../../db/tx';
import { PostTag, type PostRow } from './post.entity';

export function searchIndexOf(db: Database): SearchIndex {
  return new SearchIndex(db, 'post_search');
}

/** Adds a post to the full-text index and to the table of tags. `text` is its content without markup. */
export async function addToIndexes(db: Database, tx: Tx, post: PostRow, text: string): Promise<void> {
  await searchIndexOf(db).add(tx, post.id, [post.title, post.author, ...post.tags, text]);
  for (const tag of post.tags) tx.create(PostTag, { post, key: tag.toLowerCase() });
}

export async function removeFromIndexes(db: Database, tx: Tx, post: PostRow): Promise<void> {
  await searchIndexOf(db).remove(tx, [post.id]);
  await tx.nativeDelete(PostTag, { post });
}
