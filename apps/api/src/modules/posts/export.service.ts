import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { slugify } from '@postern/contracts/post';
import { findMediaPaths } from '@postern/markdown/media-paths';
import type { Database } from '../../db/database';
import { errorCode, SetupError } from '../../platform/errors';
import { imageHashOf, type ImageService } from '../media/image.service';
import { Post, PostRedirect, type PostRow } from './store/post.entity';

export interface ExportSummary {
  readonly posts: number;
  readonly images: number;
  /** The list has the titles of published posts that have unpublished edits, which the export leaves out. */
  readonly withChanges: readonly string[];
}

async function createExportFolder(folder: string): Promise<void> {
  try {
    // The folder is private because it holds drafts, which may describe flaws that are not yet fixed.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    if ((await readdir(folder)).length === 0) return await mkdir(join(folder, 'images'));
  } catch (error) {
    throw new SetupError(
      `${folder} cannot be written to (${errorCode(error)}). Name a folder that this user can make.`,
    );
  }
  throw new SetupError(`${folder} is not empty. Name a new folder, so that nothing is overwritten.`);
}

/** A draft that was never published has no slug, so the export gives it one that no other post has. */
function makeDraftSlug({ id, title }: PostRow, usedSlugs: ReadonlySet<string | null | undefined>): string {
  let slug = slugify(title) || 'draft';
  while (usedSlugs.has(slug)) slug = slugify(`${id}-${slug}`);
  return slug;
}

/**
 * The id keeps the files in order, and avoids names that an import ignores, such as README. The slug is cut
 * because a file name may have only 255 bytes.
 */
function makeFileName(id: number, slug: string): string {
  return `${String(id).padStart(5, '0')}-${Array.from(slug).slice(0, 60).join('')}.md`;
}

/** Writes every post and its images to a folder that `posts import` can read back. */
export class ExportService {
  constructor(
    private readonly db: Database,
    private readonly images: ImageService,
  ) {}

  async writeTo(folder: string): Promise<ExportSummary> {
    // The format is loaded on first use, because it needs a Markdown parser.
    const { formatExportedPost } = await import('@postern/blog-import/export-format');
    await createExportFolder(folder);
    const summaries = await this.db.read((em) =>
      em.find(Post, { isPage: false }, { fields: ['slug', 'title', 'hasChanges'], orderBy: { id: 'asc' } }),
    );
    const usedSlugs = new Set(summaries.map(({ slug }) => slug));
    const imageFiles = new Map<string, string>();
    // Posts are loaded one at a time, so that a large blog is never in memory all at once.
    for (const { id } of summaries) {
      const post = await this.db.read((em) => em.findOne(Post, { id }));
      if (!post) continue;
      await this.writeImages(folder, post, imageFiles);
      const slug = post.slug ?? makeDraftSlug(post, usedSlugs);
      usedSlugs.add(slug);
      const redirects = await this.db.read((em) => em.find(PostRedirect, { post: id }));
      const exported = {
        slug,
        title: post.title,
        description: post.description ?? undefined,
        author: post.author,
        tags: post.tags,
        content: post.content,
        oldPaths: redirects.map(({ path }) => path).sort(),
        isDraft: !post.isPublished,
        publishedAt: post.publishedAt ?? undefined,
      };
      const text = formatExportedPost(exported, (path) => imageFiles.get(path));
      await writeFile(join(folder, makeFileName(id, slug)), text);
    }
    return {
      posts: summaries.length,
      images: imageFiles.size,
      withChanges: summaries.filter((post) => post.hasChanges).map((post) => post.title),
    };
  }

  /** Writes the post's images that are not yet in `imageFiles`, which maps a media path to its file. */
  private async writeImages(folder: string, post: PostRow, imageFiles: Map<string, string>): Promise<void> {
    for (const path of findMediaPaths(post.content)) {
      if (imageFiles.has(path)) continue;
      const hash = imageHashOf(path);
      const bytes = await this.images.bytes(hash);
      if (!bytes) continue;
      const file = `images/${hash}.webp`;
      await writeFile(join(folder, file), bytes);
      imageFiles.set(path, file);
    }
  }
}
