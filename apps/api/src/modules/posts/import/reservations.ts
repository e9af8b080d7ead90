import { blogPaths } from '@postern/contracts/blog-paths';
import { slugify } from '@postern/contracts/post';
import { truncate } from '@postern/contracts/text';
import type { Tx } from '../../../db/tx';
import { Post, PostRedirect } from '../store/post.entity';
import { redirectKey } from '../store/redirects';

/**
 * Makes sure that an import uses each source post, slug and old URL only once. The reservations are kept in
 * memory, because a dry run writes nothing that a later query could find.
 */
export class Reservations {
  /** This batch's reservations are kept apart from earlier ones, because its transaction may be retried. */
  readonly added = new Set<string>();

  constructor(
    private readonly tx: Tx,
    private readonly fromEarlierBatches: ReadonlySet<string>,
    private readonly isOwnRoute: (path: string) => boolean,
  ) {}

  /** Returns false if this import has already met the same post. */
  reservePost(importKey: string, title: string): boolean {
    return this.reserve(`key ${importKey} ${title}`);
  }

  /** Returns the wanted slug, with a number added if it is taken. */
  async reserveSlug(wanted: string): Promise<string> {
    let slug = wanted;
    for (let number = 2; await this.isSlugTaken(slug); number++) {
      slug = `${slugify(truncate(wanted, 90))}-${number}`;
    }
    this.reserve(`slug ${slug}`);
    return slug;
  }

  /** Returns a redirect for each old URL that is free, and a note for each one that is not. */
  async reserveRedirects(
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
      if (oldSlug && (await this.isSlugTaken(oldSlug))) {
        notes.push(`The old URL ${path} is the address of another post.`);
      } else if (this.isOwnRoute(path)) {
        notes.push(`The old URL ${path} belongs to this site, and is not redirected.`);
      } else if ((await this.tx.count(PostRedirect, { key })) === 0 && this.reserve(`path ${key}`)) {
        redirects.push({ key, path });
      } else {
        notes.push(`The old URL ${path} already leads to another post.`);
      }
    }
    return { redirects, notes };
  }

  /** Returns false if the name was already reserved. */
  private reserve(name: string): boolean {
    if (this.isReserved(name)) return false;
    this.added.add(name);
    return true;
  }

  private isReserved(name: string): boolean {
    return this.fromEarlierBatches.has(name) || this.added.has(name);
  }

  private async isSlugTaken(slug: string): Promise<boolean> {
    return this.isReserved(`slug ${slug}`) || (await this.tx.count(Post, { slug })) > 0;
  }
}
