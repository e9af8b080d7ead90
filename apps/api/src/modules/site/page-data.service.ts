import { blogQueryString, postsPerPage, type BlogView } from '@postern/contracts/blog-paths';
import type { CommonState, PageData, SiteSettings } from '@postern/contracts/site';
import { createDayFormatter, type Clock } from '../../platform/clock';
import type { ContentVersion } from '../content-version/content-version.service';
import type { BlogService } from '../posts/blog.service';

/** Loads the data that public pages are rendered from. A loader gives undefined if its page does not exist. */
export class PageDataService {
  private readonly siteDay: (time: Date) => string;

  constructor(
    private readonly settings: SiteSettings,
    private readonly clock: Clock,
    private readonly contentVersion: ContentVersion,
    private readonly blog: BlogService,
  ) {
    this.siteDay = createDayFormatter(settings.timeZone);
  }

  /** Gives today's date in the site's time zone, as YYYY-MM-DD. */
  today(): string {
    return this.siteDay(this.clock());
  }

  /**
   * Gives the version under which pages are cached, and throws if the database cannot be read.
   * It holds the date as well as the content version, because pages show the current year.
   */
  async version(): Promise<string> {
    return `${this.today()} ${await this.contentVersion.current()}`;
  }

  /** Returns the same as `version`, but uses the last known content version while the database is down. */
  async versionOrLastKnown(): Promise<string> {
    return `${this.today()} ${await this.contentVersion.currentOrLastKnown()}`;
  }

  /** Every page gets this, the error pages too, so it must not wait for the database. */
  commonState(): CommonState {
    return { settings: this.settings, year: Number(this.today().slice(0, 4)) };
  }

  async loadBlogList(view: BlogView): Promise<PageData> {
    const listing = await this.blog.list({ ...view, limit: postsPerPage, summary: 'true' });
    return { blog: { search: blogQueryString(view), listing } };
  }

  /** Gives undefined for a tag or a page number that has no posts. The first page of all posts always exists. */
  async loadBlogListIfAny(view: BlogView): Promise<PageData | undefined> {
    const data = await this.loadBlogList(view);
    return data.blog?.listing?.posts.length || blogQueryString(view) === '' ? data : undefined;
  }

  async loadPost(slug: string): Promise<PageData | undefined> {
    // PostgreSQL refuses a query that holds NUL, and no slug has one.
    const article = slug.includes('\0') ? undefined : await this.blog.findArticle(slug);
    return article && { article };
  }

  async loadPreview(token: string): Promise<PageData | undefined> {
    const article = await this.blog.findPreview(token);
    return article && { article };
  }
}
