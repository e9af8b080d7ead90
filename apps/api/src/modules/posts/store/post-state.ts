import type { PostStatus } from '@postern/contracts/editor';
import type { PostRow } from './post.entity';

/** A scheduled post is stored as published with a future date, so a post's state depends on the time. */
export function getPostState(
  post: Pick<PostRow, 'isPublished' | 'publishedAt'>,
  now: Date,
): PostStatus['state'] {
  if (!post.isPublished) return 'draft';
  return post.publishedAt && post.publishedAt > now ? 'scheduled' : 'published';
}
