import type { PostDate } from '../dates';
import type { Fields } from '../fields';
import type { ImagePlaces } from '../content/image-finder';
import type { Remark } from '../source';
import type { Template } from './translate-tags';

/** What a post's old URL is made from. */
export interface Address {
  readonly file: string;
  readonly fields: Fields;
  readonly title: string;
  readonly date: PostDate | undefined;
}

export const keyPrefixes = ['hugo', 'jekyll', 'markdown'] as const;

/** What sets one kind of folder of posts apart from the others. */
export interface Site {
  readonly kind: string;
  readonly keyPrefix: (typeof keyPrefixes)[number] | `markdown:${string}`;
  readonly places: ImagePlaces;
  readonly posts: readonly string[];
  readonly skipped: readonly Remark[];
  readonly timeZone?: string;
  /** Jekyll reads `tags: a b` as two tags. */
  readonly splitsTagsAtSpaces?: boolean;
  /** Whether a URL in prose was a link. */
  readonly linksBareUrls?: boolean;
  /** Whether every post had a URL, so that one which cannot be worked out is a broken link. */
  readonly hasPermalinks?: boolean;
  /** Front matter that a file has without saying so. */
  defaults?(file: string): Fields;
  /** Whether the site held a file back, whatever its front matter says. */
  holdsBack?(file: string): boolean;
  isPage?(file: string, fields: Fields): boolean;
  authorName?(id: string): string | undefined;
  /** Where the post was served, the surest first. */
  paths(address: Address): string[];
  aliases(address: Address): string[];
  /** The file that a link tag names, or else the URL of what is not a post. */
  locate?(reference: string, from: string): { file: string } | { url: string } | undefined;
  translate(template: Template): Promise<string>;
}

export function notAPost(file: string, fix = ''): Remark {
  return { file, message: `It is a page, not a post. ${fix}`.trim() };
}

export function notMarkdown(file: string): Remark {
  return { file, message: 'Its format is not read. Convert it to Markdown.' };
}
