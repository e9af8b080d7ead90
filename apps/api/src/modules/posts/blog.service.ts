import { postPath, postsPerPage } from '@postern/contracts/blog-paths';
import type { Article, PostFields, PostListing, PostQuery, PostSummary } from '@postern/contracts/post';
import type { SiteSettings } from '@postern/contracts/site';
import { siteDayIn, type Clock } from '../../platform/clock';
import type { Database } from '../../db/database';
import type { ImageService } from '../media/image.service';
import { atomFeed } from './feed';
import { redirectKey } from './redirects';
import { searchIndexOf } from './search-index';
import { listMovedTo } from './old-list-urls';
import { Post, PostRedirect, type PostRow } from './post.entity';
import { publishedSource } from './post.queries';
import { toFields } from './post-fields';
import { renderPost } from './render-post';
import { loadWorkingCopy } from './revisions';

const feedLength = 20;

/** The blog as readers see it. Only `preview` can give a draft or a post whose time has not come. */
export class BlogService {
  private readonly siteDay: (time: Date) => string;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly site: SiteSettings,
    private readonly images: ImageService,
  ) {
    this.siteDay = siteDayIn(site.timeZone);
  }

  /** One page, newest first. */
  async list({ page = 1, limit = postsPerPage, tag, q, summary }: PostQuery): Promise<PostListing> {
    const match = searchIndexOf(this.db).match(q ?? '');
    if (q && !match) return { posts: [], total: 0 };
    const { sql, values } = publishedSource(this.db.dialect.encodeTime(this.clock()), tag, match);
    const window = `limit ${limit} offset ${(page - 1) * limit}`;
    const [count] = await this.db.query<{ total: string | number }>(
      `select count(*) as total ${sql}`,
      values,
    );
    const found = await this.db.query<{ id: number }>(
      `select id ${sql} order by published_at desc, id desc ${window}`,
      values,
    );
    const [filter, orderBy] = [
      { ...this.live(), id: found.map(({ id }) => id) },
      { publishedAt: 'desc', id: 'desc' } as const,
    ];
    const posts = await this.db.read(async (em): Promise<PostListing['posts']> => {
      if (!summary)
        return (await em.find(Post, filter, { orderBy })).map((row) => ({
          ...this.summaryOf(row),
          content: row.content,
        }));
      const rows = await em.find(Post, filter, { orderBy, exclude: ['content'] });
      return rows.map((row) => this.summaryOf(row));
    });
    return { posts, total: Number(count?.total) };
  }

  async summary(slug: string): Promise<PostSummary | undefined> {
    const rows = await this.db.read((em) =>
      em.find(Post, { slug, ...this.live() }, { exclude: ['content'] }),
    );
    return rows.map((row) => this.summaryOf(row))[0];
  }

  async article(slug: string): Promise<Article | undefined> {
    const row = await this.db.read((em) => em.findOne(Post, { slug, ...this.live() }));
    return row ? this.articleOf(row, toFields(row)) : undefined;
  }

  /** The latest text of the post that has this link, until it is public: who was shown a draft is not shown later edits. */
  async preview(token: string): Promise<Article | undefined> {
    const row = await this.db.read((em) =>
      em.findOne(Post, {
        previewToken: token,
        $or: [{ isPublished: false }, { publishedAt: { $gt: this.clock() } }],
      }),
    );
    if (!row) return undefined;
    return {
      ...(await this.articleOf(row, await this.db.read((em) => loadWorkingCopy(em, row)))),
      isPublished: false,
    };
  }

  /** Where the post, feed or tag page that used to be at this path now is. */
  async movedTo(decodedPath: string): Promise<string | undefined> {
    const redirect = await this.db.read((em) =>
      em.findOne(
        PostRedirect,
        { key: redirectKey(decodedPath), post: this.live() },
        { fields: ['post.slug'], populate: ['post'] },
      ),
    );
    return redirect?.post.slug
      ? postPath(redirect.post.slug)
      : listMovedTo(decodedPath, () => this.importedTags());
  }

  /** Gives the time at which the next scheduled post becomes public. */
  async nextScheduledTime(): Promise<Date | undefined> {
    const scheduled = { isPublished: true, publishedAt: { $gt: this.clock() } };
    const next = await this.db.read((em) =>
      em.findOne(Post, scheduled, { fields: ['publishedAt'], orderBy: { publishedAt: 'asc' } }),
    );
    return next?.publishedAt ?? undefined;
  }

  async feed(): Promise<string> {
    const rows = await this.db.read((em) =>
      em.find(Post, this.live(), { orderBy: { publishedAt: 'desc', id: 'desc' }, limit: feedLength }),
    );
    const entries = [];
    for (const row of rows) entries.push({ uid: row.uid, ...(await this.articleOf(row, toFields(row))) });
    return atomFeed(this.site, entries);
  }

  async sitemapEntries(): Promise<{ path: string; changedAt: string }[]> {
    const rows = await this.db.read((em) =>
      em.find(Post, this.live(), { fields: ['slug', 'updatedAt', 'publishedAt'], orderBy: { id: 'asc' } }),
    );
    return rows.map((row) => ({ path: postPath(row.slug ?? ''), changedAt: changedAt(row) }));
  }

  private async importedTags(): Promise<string[] | undefined> {
    const rows = await this.db.query<{ key: string | null }>(
      `select distinct post_tag.key from post left join post_tag on post_tag.post_id = post.id
       where import_key is not null and is_published and published_at <= ? order by 1`,
      [this.db.dialect.encodeTime(this.clock())],
    );
    return rows.length > 0 ? rows.flatMap(({ key }) => key ?? []) : undefined;
  }

  private async articleOf(row: PostRow, { content, ...fields }: PostFields): Promise<Article> {
    const { nodes, headings, excerpt, readingMinutes } = await renderPost(this.images, content);
    return {
      ...fields,
      ...this.dated(fields.publishedAt),
      updatedAt: changedAt(row),
      isPublished: row.isPublished,
      ...{ nodes, headings, excerpt, readingMinutes },
    };
  }

  private summaryOf(row: Omit<PostRow, 'content'>): PostSummary {
    const { id, slug, title, author, publishedAt, tags, isPublished, excerpt, readingMinutes } = row;
    const known = { slug: slug ?? '', ...this.dated(publishedAt), tags: tags.length > 0 ? tags : null };
    return { id, title, author, ...known, isPublished, excerpt, readingMinutes };
  }

  /** A draft that has no date is shown with today's. */
  private dated(time: Date | string | null | undefined): Pick<PostSummary, 'publishedAt' | 'publishedOn'> {
    const moment = new Date(time ?? this.clock());
    return { publishedAt: moment.toISOString(), publishedOn: this.siteDay(moment) };
  }

  private live(): { isPublished: true; publishedAt: { $lte: Date } } {
    return { isPublished: true, publishedAt: { $lte: this.clock() } };
  }
}

/** A scheduled post is last edited before it appears. */
function changedAt({ updatedAt, publishedAt }: Pick<PostRow, 'updatedAt' | 'publishedAt'>): string {
  return (publishedAt && publishedAt > updatedAt ? publishedAt : updatedAt).toISOString();
}
