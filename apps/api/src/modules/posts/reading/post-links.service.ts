import { inTimeSlices } from '../../../platform/time-slices';
import { WorkQueue } from '../../../platform/work-queue';
import { findImportedTags, findListRedirect, type TagsBySlug } from './old-list-urls';

/** A batch of texts ends at either limit, so that it keeps no visitor's post waiting at the render thread. */
const batchLimits = { posts: 50, bytes: 200_000 };

type Query = <Row>(sql: string) => Promise<Row[]>;

/** Gives the links of each text. */
type FindLinks = (texts: readonly string[]) => Promise<string[][]>;

/** A post or a page, as far as links depend on it. */
export interface LinkedPost {
  readonly id: number;
  readonly title: string;
  readonly isPage: boolean;
  /** A page's slug is its whole path. A draft that was never published has none. */
  readonly slug: string | null;
  /** Readers see the post from this time on, in milliseconds. It is Infinity for a draft. */
  readonly publicAt: number;
  readonly links: readonly string[];
  /** Edited links are those in the edits that wait for Update. */
  readonly editedLinks: readonly string[];
}

type Links = Pick<LinkedPost, 'links' | 'editedLinks'>;

interface Row {
  readonly id: number;
  readonly title: string;
  readonly slug: string | null;
  readonly is_page: boolean | number;
  readonly is_published: boolean | number;
  readonly published_at: string | number | null;
  readonly bytes: number;
  /** The stamp changes with the post's text, also by an import or a restore. */
  readonly stamp: string;
}

const stampSql = `uid || ' ' || version || ' ' || updated_at || ' ' || octet_length(content)`;

function splitIntoBatches(rows: readonly Row[]): Row[][] {
  const batches: Row[][] = [];
  let bytes = 0;
  for (const row of rows) {
    const last = batches.at(-1);
    const fits = last && last.length < batchLimits.posts && bytes + row.bytes <= batchLimits.bytes;
    bytes = fits ? bytes + row.bytes : row.bytes;
    if (fits) last.push(row);
    else batches.push([row]);
  }
  return batches;
}

function publicTimeOf({ is_published, published_at }: Row): number {
  return is_published ? new Date(published_at ?? 0).getTime() : Infinity;
}

/** Reads the links and the addresses of all posts and pages. It uses only SQL, so that `doctor` can use it too. */
export class PostLinkService {
  /** A text is parsed once, and its links are kept by its stamp. */
  private linksByStamp = new Map<string, Links>();
  private readonly queue = new WorkQueue();

  constructor(
    private readonly query: Query,
    readonly findLinks: FindLinks,
  ) {}

  list(): Promise<LinkedPost[]> {
    return this.queue.run(async () => {
      const rows = await this.query<Row>(
        `select id, title, slug, is_page, is_published, published_at, octet_length(content) as bytes,
          ${stampSql} as stamp from post order by id`,
      );
      for (const batch of splitIntoBatches(rows.filter(({ stamp }) => !this.linksByStamp.has(stamp))))
        await this.parse(batch);
      const inUse = new Map<string, Links>();
      const posts: LinkedPost[] = [];
      for await (const row of inTimeSlices(rows)) {
        // A post that was deleted meanwhile has no entry.
        const links = this.linksByStamp.get(row.stamp);
        if (!links) continue;
        inUse.set(row.stamp, links);
        const { id, title, slug } = row;
        posts.push({ id, title, slug, isPage: !!row.is_page, publicAt: publicTimeOf(row), ...links });
      }
      this.linksByStamp = inUse;
      return posts;
    });
  }

  /** Lists the decoded paths that posts and pages used to have. */
  listOldPaths(): Promise<{ path: string; id: number }[]> {
    return this.query('select path, post_id as id from post_redirect');
  }

  /** Lists the posts that have ever had each image, because any revision may hold it. */
  listImageHolders(): Promise<{ path: string; id: number }[]> {
    return this.query('select path, post_id as id from post_image');
  }

  /** Gives a function that finds where an imported blog's feed or tag page now is. It reads the tags at most once. */
  openOldLists(now: Date): (decodedPath: string) => Promise<string | undefined> {
    let tags: Promise<TagsBySlug | undefined> | undefined;
    return (path) => findListRedirect(path, () => (tags ??= findImportedTags(this.query, now)));
  }

  private async parse(batch: readonly Row[]): Promise<void> {
    const rows = await this.query<{ id: number; content: string; edited: string | null }>(
      `select id, content, case when has_changes then
        (select content from post_revision where post_id = post.id order by id desc limit 1) end as edited
       from post where id in (${batch.map(({ id }) => id).join(', ')})`,
    );
    const found = await this.findLinks(rows.flatMap(({ content, edited }) => [content, edited ?? '']));
    for (const { id, stamp } of batch) {
      const index = rows.findIndex((row) => row.id === id);
      if (index === -1) continue;
      this.linksByStamp.set(stamp, {
        links: found[2 * index] ?? [],
        editedLinks: found[2 * index + 1] ?? [],
      });
    }
  }
}
