import { insertRows } from '../../../db/insert-rows';
import type { Tx } from '../../../db/tx';

/** Records that a post has these images. Every write of a post's text must call this, or they could be deleted. */
export function linkImages(tx: Tx, postId: number, paths: readonly string[]): Promise<void> {
  const rows = paths.map((path) => ({ post_id: postId, path }));
  return insertRows(tx, 'post_image', rows, 'on conflict do nothing');
}

/** Lists the images that this post has had, and no other. */
export async function findUnsharedImages(tx: Tx, postId: number): Promise<string[]> {
  const rows = await tx.execute<{ path: string }[]>(
    `select path from post_image own where post_id = ?
      and not exists (select 1 from post_image other where other.path = own.path and other.post_id <> own.post_id)`,
    [postId],
  );
  return rows.map(({ path }) => path);
}
