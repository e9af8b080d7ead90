import type { Database } from '../../../db/database';
import type { SearchText } from '../../../db/search/block';
import { SearchIndex } from '../../../db/search/search-index';
import { SearchIndexer } from '../../../db/search/search-indexer';
import type { Tx } from '../../../db/tx';
import type { RenderService } from '../render/render.service';
import { Post, PostTag, type PostRow } from './post.entity';

/** Each post is a block of its own, because it has to be rendered to be indexed. */
export function searchIndexOf(db: Database): SearchIndex {
  return new SearchIndex(db, { table: 'post_search', idsPerBlock: 1, partCount: 16 });
}

export function createSearchIndexer(db: Database, render: RenderService): SearchIndexer {
  return new SearchIndexer(searchIndexOf(db), async (id): Promise<SearchText[]> => {
    const post = await db.read((em) => em.findOne(Post, { id, isPublished: true }));
    if (!post) return [];
    const text = await render.toText(post.content);
    return [{ id, text: [post.title, post.author, ...post.tags, text].join(' ') }];
  });
}

/** Adds a post to the full-text index and to the table of tags. */
export async function addToIndexes(db: Database, tx: Tx, post: PostRow): Promise<void> {
  await searchIndexOf(db).enqueue(tx, post.id);
  for (const tag of post.tags) tx.create(PostTag, { post, key: tag.toLowerCase() });
}

export async function removeFromIndexes(db: Database, tx: Tx, post: PostRow): Promise<void> {
  await searchIndexOf(db).remove(tx, [post.id]);
  await tx.nativeDelete(PostTag, { post });
}
