import type { PostFields } from '@postern/contracts/post';
import type { PostRow, RevisionRow } from './post.entity';

type PostColumns = Omit<PostFields, 'publishedAt'> & { publishedAt: Date | null };

/** Converts a database row to the fields that the editor shows. */
export function toFields(row: PostRow | RevisionRow): PostFields {
  const { title, content, author, tags, slug, publishedAt } = row;
  return { title, content, author, tags, slug: slug ?? '', publishedAt: publishedAt?.toISOString() ?? null };
}

/** Converts the editor's fields to the columns of a post or a revision. */
export function toColumns({ publishedAt, ...fields }: PostFields): PostColumns {
  return { ...fields, publishedAt: publishedAt === null ? null : new Date(publishedAt) };
}

/** Removes each tag that repeats an earlier one, ignoring letter case. */
export function removeDuplicateTags(tags: readonly string[]): string[] {
  const keys = tags.map((tag) => tag.toLowerCase());
  return tags.filter((tag, index) => keys.indexOf(tag.toLowerCase()) === index);
}
