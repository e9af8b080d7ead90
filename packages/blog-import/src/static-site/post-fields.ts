import { posix } from 'node:path';
import { unescapeMarkdown } from '../content/markdown-code';
import { parsePostDate, type PostDate } from '../dates';
import { Fields, removeDuplicateNames, textOf } from '../fields';
import { createLineCounter, type AddNote } from '../lines';
import type { Page } from './front-matter';
import type { PermalinkInput, Site } from './site';

export interface PostFields extends PermalinkInput {
  readonly slug: string;
  readonly description: string | undefined;
  readonly author: string | undefined;
  readonly tags: string[];
  readonly publishedAt: Date | undefined;
  /** This is true if the old blog itself treated the post as a draft, so that it had no URL. */
  readonly wasDraft: boolean;
  readonly isDraft: boolean;
  readonly body: string;
}

/** Returns a file's name without its extension, or the folder's name for a page bundle. */
export function getPostName(file: string): string {
  const { dir, name } = posix.parse(file);
  return /^index(\.[a-z-]+)?$/i.test(name) && dir ? posix.basename(dir) : name;
}

export function splitDatedName(name: string): { day?: string; rest: string } {
  const [, day, rest] = /^(\d{4}-\d\d?-\d\d?)(?:[-_ ](.*))?$/.exec(name) ?? [];
  return { day, rest: rest || name };
}

/** Reads tags or categories, which may be a list or one string with separators. */
export function readTerms(
  fields: Fields,
  keys: string[],
  { splitsAtSpaces = false }: { splitsAtSpaces?: boolean },
): string[] {
  return keys.flatMap((key) => {
    const text = fields.text(key);
    if (text === undefined) return fields.texts(key);
    const isSpaced = splitsAtSpaces && key.endsWith('s') && !text.includes(',');
    return (isSpaced ? text.split(/\s+/) : text.split(',')).map((term) => term.trim());
  });
}

function extractFirstHeading(body: string): { title: string; rest: string } | undefined {
  const start = body.length - body.trimStart().length;
  const [whole, hashTitle, underlinedTitle] =
    /^(?:#[ \t]+(\S.{0,998})|(.{1,999})\n=+[ \t]*)(?:\n|$)/.exec(body.slice(start)) ?? [];
  if (!whole) return undefined;
  const title = (hashTitle ?? underlinedTitle ?? '')
    .trim()
    .replace(/ #+$/, '')
    .replace(/(`|\*\*)(.{1,999}?)\1/g, '$2');
  // The heading's lines are emptied and not removed, so that line numbers in remarks stay correct.
  const rest = body.slice(0, start) + whole.replace(/[^\n]/g, '') + body.slice(start + whole.length);
  return { title: unescapeMarkdown(title), rest };
}

export function readPostFields(
  site: Site,
  file: string,
  page: Page,
  siteZone: string,
  note: AddNote,
): PostFields {
  const fields = new Fields(
    site.defaults?.(file),
    page.fields.group('params'),
    page.fields.group('taxonomies'),
    page.fields,
  );
  const name = splitDatedName(getPostName(file));
  let hasBadDate = false;
  function parseDate(written: string | undefined): PostDate | undefined {
    if (written === undefined) return undefined;
    const result = parsePostDate(written, site.timeZone ?? siteZone, siteZone);
    if ('instant' in result) return result;
    hasBadDate = true;
    note(result.problem, createLineCounter(page.head)(page.head.indexOf(written)));
    return undefined;
  }
  // Jekyll's `published` is a boolean, and Hugo's is a date.
  const publishedKey = fields.flag('published') === undefined ? ['published'] : [];
  const published = parseDate(fields.text('publishDate', 'pubDate', 'publishedAt', ...publishedKey));
  const written = parseDate(
    fields.text('date') ?? (published ? undefined : (name.day ?? fields.text('created'))),
  );
  const expiry = parseDate(fields.text('expiryDate', 'unpublishDate'));
  const isHidden =
    ['private', 'hidden', 'unlisted', 'headless'].some((key) => fields.flag(key) === true) ||
    /^(private|members|paid)$/i.test(fields.text('visibility') ?? '') ||
    fields.get('password') !== undefined ||
    ['render', 'list'].some((key) => /^(never|false|link)$/.test(fields.group('build').text(key) ?? '')) ||
    (expiry !== undefined && expiry.instant.getTime() < Date.now());
  if (isHidden) note('The post was private, unlisted, protected or expired, so it is a draft.');
  const wasDraft =
    site.isUnpublished?.(file) === true ||
    // Any value of `draft` but a clear "no" makes a draft, so that nothing is published by mistake.
    (fields.get('draft') !== undefined && fields.flag('draft') !== false) ||
    fields.flag('published') === false ||
    fields.flag('publish') === false ||
    /^(draft|private|pending)$/i.test(fields.text('status') ?? '');

  const heading = extractFirstHeading(page.body);
  const titleFromName = name.rest.replace(/[-_]+/g, ' ').replace(/^./, (first) => first.toUpperCase());
  const title = (fields.text('title') ?? heading?.title ?? titleFromName).replace(/\s+/g, ' ');
  const authors = fields.list('authors', 'author').flatMap((author) => {
    const id = textOf(author) ?? new Fields(author).text('name', 'displayName');
    return id === undefined ? [] : (site.authorName?.(id) ?? id);
  });
  return {
    file,
    fields,
    title,
    date: written ?? published,
    slug: fields.text('slug') ?? name.rest,
    description: fields.text('description', 'summary', 'excerpt')?.replace(/^(true|false)$/, ''),
    author: removeDuplicateNames(authors).join(', ') || undefined,
    tags: removeDuplicateNames(
      readTerms(fields, ['tags', 'tag', 'categories', 'category'], {
        splitsAtSpaces: site.splitsTagsAtSpaces,
      }),
    ),
    publishedAt: (published ?? written)?.instant,
    wasDraft,
    isDraft: wasDraft || isHidden || hasBadDate,
    body: heading?.title === title ? heading.rest : page.body,
  };
}
