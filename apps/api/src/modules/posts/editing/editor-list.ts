import type { FilterQuery } from '@mikro-orm/core';
import type { PostList, PostListQuery } from '@postern/contracts/editor';
import { foldText } from '@postern/contracts/fold-text';
import type { Database } from '../../../db/database';
import { getPostState } from '../store/post-state';
import { Post, type PostRow } from '../store/post.entity';

const pageSize = 25;

function filterByState(state: PostListQuery['state'], now: Date): FilterQuery<PostRow> {
  if (state === 'draft') return { isPublished: false };
  if (state === 'scheduled') return { isPublished: true, publishedAt: { $gt: now } };
  if (state === 'published')
    return { isPublished: true, $or: [{ publishedAt: { $lte: now } }, { isPage: true }] };
  return {};
}

/** Titles are compared here and not in SQL, because SQLite and PostgreSQL treat letter case differently. */
async function findIdsByTitle(db: Database, filter: FilterQuery<PostRow>, search: string): Promise<number[]> {
  const posts = await db.read((em) => em.find(Post, filter, { fields: ['title'] }));
  const wanted = foldText(search);
  return posts.filter(({ title }) => foldText(title).includes(wanted)).map(({ id }) => id);
}

/** Returns one page of the admin's list of posts, with the most recently changed post first. */
export async function listPostsForEditor(db: Database, query: PostListQuery, now: Date): Promise<PostList> {
  const offset = query.cursor ?? 0;
  const stateFilter = { $and: [{ isPage: query.isPage ?? false }, filterByState(query.state, now)] };
  const filter = query.search ? { id: await findIdsByTitle(db, stateFilter, query.search) } : stateFilter;
  const rows = await db.read((em) =>
    em.find(Post, filter, {
      exclude: ['content'],
      orderBy: { updatedAt: 'desc', id: 'desc' },
      offset,
      // The extra row shows whether there is another page.
      limit: pageSize + 1,
    }),
  );
  return {
    posts: rows.slice(0, pageSize).map((row) => ({
      id: row.id,
      title: row.title,
      slug: row.slug ?? null,
      state: getPostState(row, now),
      hasChanges: row.hasChanges,
      date: (row.isPublished && row.publishedAt ? row.publishedAt : row.updatedAt).toISOString(),
    })),
    nextCursor: rows.length > pageSize ? offset + pageSize : null,
  };
}
