import type { Tx } from '../../../db/tx';
import type { LostAccess } from '../../listeners';
import { Post } from '../store/post.entity';

/** The editor shows a preview link to everyone who may open it, so a person who may no longer do that could have any of them. */
export async function endPreviews(tx: Tx, { lost, hasSignedIn }: LostAccess): Promise<void> {
  if (!hasSignedIn) return;
  const isPage = [...(lost.includes('posts') ? [false] : []), ...(lost.includes('site') ? [true] : [])];
  await tx.nativeUpdate(Post, { isPage, previewToken: { $ne: null } }, { previewToken: null });
}
