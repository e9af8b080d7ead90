import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { slugOf } from '@postern/contracts/post';
import type { Database } from '../../db/database';
import { errorCode, SetupError } from '../../platform/errors';
import type { ImageService } from '../media/image.service';
import { mediaPathsIn } from '@postern/markdown/media-paths';
import { Post, PostRedirect } from './post.entity';
import { hashIn } from './render-post';

export interface Exported {
  readonly posts: number;
  readonly images: number;
  /** The titles of published posts whose latest edits are not live, and so not in the export. */
  readonly withChanges: readonly string[];
}

async function prepare(folder: string): Promise<void> {
  try {
    // It holds drafts, which may describe flaws that are not yet fixed.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    if ((await readdir(folder)).length === 0) return await mkdir(join(folder, 'images'));
  } catch (error) {
    throw new SetupError(
      `${folder} cannot be written to (${errorCode(error)}). Name a folder that this user can make.`,
    );
  }
  throw new SetupError(`${folder} is not empty. Name a new folder, so that nothing is overwritten.`);
}

export class ExportService {
  constructor(
    private readonly db: Database,
    private readonly images: ImageService,
  ) {}

  async writeTo(folder: string): Promise<Exported> {
    const { exportedFile } = await import('@postern/blog-import/export-format');
    await prepare(folder);
    const all = await this.db.read((em) =>
      em.findAll(Post, { fields: ['slug', 'title', 'hasChanges'], orderBy: { id: 'asc' } }),
    );
    const slugs = new Set(all.map(({ slug }) => slug));
    const files = new Map<string, string>();
    for (const { id } of all) {
      const post = await this.db.read((em) => em.findOne(Post, { id }));
      if (!post) continue;
      for (const path of mediaPathsIn(post.content)) {
        const bytes = files.has(path) ? undefined : await this.images.bytes(hashIn(path));
        if (!bytes) continue;
        const file = `images/${hashIn(path)}.webp`;
        await writeFile(join(folder, file), bytes);
        files.set(path, file);
      }
      let slug = post.slug ?? (slugOf(post.title) || 'draft');
      while (!post.slug && slugs.has(slug)) slug = slugOf(`${id}-${slug}`);
      slugs.add(slug);
      const redirects = await this.db.read((em) => em.find(PostRedirect, { post: id }));
      const { title, author, tags, content, isPublished, publishedAt } = post;
      const oldPaths = redirects.map(({ path }) => path).sort();
      const text = exportedFile(
        {
          slug,
          title,
          author,
          tags,
          content,
          oldPaths,
          isDraft: !isPublished,
          publishedAt: publishedAt ?? undefined,
        },
        (path) => files.get(path),
      );
      // The id keeps the files in order, and apart from names such as README. A file name may have 255 bytes.
      await writeFile(
        join(folder, `${String(id).padStart(5, '0')}-${Array.from(slug).slice(0, 60).join('')}.md`),
        text,
      );
    }
    return {
      posts: all.length,
      images: files.size,
      withChanges: all.filter((post) => post.hasChanges).map((post) => post.title),
    };
  }
}
