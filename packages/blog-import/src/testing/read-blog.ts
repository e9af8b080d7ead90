import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { openSource } from '../open-source';
import type { ImportOptions, Remark, SourcePost } from '../source';

export function mediaPathOf(bytes: Buffer): string {
  return `/media/${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}`;
}

/** Reads every entry of a blog, for a site in New York's time zone. */
export async function readBlog(
  path: string,
  options: Partial<ImportOptions> = {},
): Promise<{ kind: string; posts: SourcePost[]; skipped: Remark[] }> {
  const { kind, entries } = await openSource(path, {
    timeZone: 'America/New_York',
    mediaDir: undefined,
    storeImage: async (bytes) => mediaPathOf(bytes),
    storeFile: async (file, isForDraft) =>
      `/files/${isForDraft ? 'secret-' : ''}${encodeURI(basename(file))}`,
    ...options,
  });
  const posts: SourcePost[] = [];
  const skipped: Remark[] = [];
  for await (const found of entries) {
    if ('post' in found) posts.push(found.post);
    else skipped.push(found.skipped);
  }
  return { kind, posts, skipped };
}
