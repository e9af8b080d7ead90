import { blogPaths } from '@postern/contracts/blog-paths';
import { slugOf } from '@postern/contracts/post';
import { cut } from '@postern/contracts/text';
import type { Tx } from '../../../db/tx';
import { redirectKey } from '../search-index';
import { Post, PostRedirect } from '../post.entity';

/** Hands out slugs and old URLs to one batch of an import, each only once. */
export class ImportAddresses {
  /** What this batch has taken. Its transaction may run twice, so it is kept apart from the earlier ones. */
  readonly claimed = new Set<string>();

  /** @param earlier what earlier batches took. A dry run can remember it nowhere else. */
  constructor(
    private readonly tx: Tx,
    private readonly earlier: ReadonlySet<string>,
    private readonly isOwnRoute: (path: string) => boolean,
  ) {}

  /** @returns whether it was still free */
  claim(name: string): boolean {
    return !this.isClaimed(name) && !!this.claimed.add(name);
  }

  async freeSlug(wanted: string): Promise<string> {
    let slug = wanted;
    for (let number = 2; await this.isTaken(slug); number++) slug = `${slugOf(cut(wanted, 90))}-${number}`;
    this.claim(`slug ${slug}`);
    return slug;
  }

  /** Those of a post's old URLs that can lead to it, and why the others cannot. */
  async redirectsTo(
    slug: string,
    oldPaths: readonly string[],
  ): Promise<{ redirects: { key: string; path: string }[]; notes: string[] }> {
    const redirects = [];
    const notes = [];
    const seen = new Set([redirectKey(`${blogPaths.list}/${slug}`)]);
    for (const path of oldPaths) {
      const key = redirectKey(path);
      if (seen.has(key)) continue;
      seen.add(key);
      const oldSlug = /^\/blog\/([^/]+)\/?$/.exec(path)?.[1];
      if (oldSlug && (await this.isTaken(oldSlug)))
        notes.push(`The old URL ${path} is the address of another post.`);
      else if (this.isOwnRoute(path))
        notes.push(`The old URL ${path} belongs to this site, and is not redirected.`);
      else if ((await this.tx.count(PostRedirect, { key })) === 0 && this.claim(`path ${key}`))
        redirects.push({ key, path });
      else notes.push(`The old URL ${path} already leads to another post.`);
    }
    return { redirects, notes };
  }

  private isClaimed(name: string): boolean {
    return this.earlier.has(name) || this.claimed.has(name);
  }

  private async isTaken(slug: string): Promise<boolean> {
    return this.isClaimed(`slug ${slug}`) || (await this.tx.count(Post, { slug })) > 0;
  }
}
