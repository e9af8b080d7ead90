import { normalizePath, pathOfSlug } from '@postern/contracts/site-paths';
import type { Tx } from '../../../db/tx';
import { sha256 } from '../../../platform/secrets';
import { Post, PostRedirect, type PostRow } from './post.entity';

/** Returns the key under which a redirect is stored. It is a hash because a path can be too long for a database index. */
export function redirectKey(decodedPath: string): string {
  return sha256(normalizePath(decodedPath)).slice(0, 32);
}

const decodedPathOfSlug = (slug: string): string => decodeURIComponent(pathOfSlug(slug));

/** Finds the post to which the URL of this slug redirects. */
export async function findRedirectedPost(
  tx: Tx,
  slug: string,
): Promise<Pick<PostRow, 'id' | 'title'> | null> {
  const redirect = await tx.findOne(PostRedirect, { key: redirectKey(decodedPathOfSlug(slug)) });
  return redirect && tx.findOne(Post, { id: redirect.post.id }, { fields: ['title'] });
}

/** Redirects the post's current URL to the post, and removes any redirect away from its new URL. */
export async function redirectOldSlug(tx: Tx, post: PostRow, newSlug: string): Promise<void> {
  await tx.nativeDelete(PostRedirect, { key: redirectKey(decodedPathOfSlug(newSlug)) });
  if (!post.slug) return;
  const path = decodedPathOfSlug(post.slug);
  await tx.upsert(PostRedirect, { key: redirectKey(path), path, post: post.id });
}
