import type { AssetLocations } from '../content/asset-finder';
import type { PostDate } from '../dates';
import type { Fields } from '../fields';
import type { Remark } from '../source';
import type { Template } from './translate-tags';

/** A post's old URL is built from these values. */
export interface PermalinkInput {
  readonly file: string;
  readonly fields: Fields;
  readonly title: string;
  readonly date: PostDate | undefined;
}

export const keyPrefixes = ['hugo', 'jekyll', 'markdown'] as const;

/** Hugo sites, Jekyll sites and Markdown folders each implement this, and `readSite` reads all three through it. */
export interface Site {
  readonly kind: string;
  readonly keyPrefix: (typeof keyPrefixes)[number] | `markdown:${string}`;
  readonly assetLocations: AssetLocations;
  readonly posts: readonly string[];
  readonly skipped: readonly Remark[];
  readonly timeZone?: string;
  /** Jekyll reads `tags: a b` as two tags. */
  readonly splitsTagsAtSpaces?: boolean;
  /** This is true if the old blog turned a bare URL in prose into a link. */
  readonly linksBareUrls?: boolean;
  /** This is true if the old blog showed each line end in a paragraph as a line break. */
  readonly hasHardWraps?: boolean;
  /** This is true if every post had a URL, so that the import reports a URL which it cannot work out. */
  readonly hasPermalinks?: boolean;
  /** Returns the front matter that a file inherits from the site's settings. */
  defaults?(file: string): Fields;
  /** Tells whether the site left a file unpublished, whatever its front matter says. */
  isUnpublished?(file: string): boolean;
  isPage?(file: string, fields: Fields): boolean;
  authorName?(id: string): string | undefined;
  /** Returns the post's possible old URLs, with the most likely first. */
  paths(post: PermalinkInput): string[];
  aliases(post: PermalinkInput): string[];
  /** Finds the page that a link tag refers to. For another kind of file, it returns the URL. */
  findLinkTarget?(reference: string, from: string): { file: string } | { url: string } | undefined;
  /** Replaces the site's shortcodes or Liquid tags with Markdown or HTML. */
  translate(template: Template): Promise<string>;
  /** Rewrites the site's dialect of Markdown, if it has one. */
  toCommonMark?(markdown: string): string;
}

export function skippedPage(file: string, fix = ''): Remark {
  return { file, message: `It is a page, not a post. ${fix}`.trim() };
}

export function skippedFormat(file: string): Remark {
  return { file, message: 'Its format is not read. Convert it to Markdown.' };
}
