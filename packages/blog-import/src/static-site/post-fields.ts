import { posix } from 'node:path';
import { readDate, type PostDate } from '../dates';
import { distinctNames, Fields, textOf } from '../fields';
import type { Page } from './front-matter';
import { lineCounter, type Note } from '../lines';
import { unescapeMarkdown } from '../content/markdown-code';
import type { Address, Site } from './site';

export interface PostFields extends Address {
  readonly slug: string;
  readonly author: string | undefined;
  readonly tags: string[];
  readonly publishedAt: Date | undefined;
  /** By the old blog's own account. */
  readonly wasDraft: boolean;
  readonly isDraft: boolean;
  readonly body: string;
}

/** A page bundle goes by the name of its folder. */
export function nameOf(file: string): string {
  const { dir, name } = posix.parse(file);
  return /^index(\.[a-z-]+)?$/i.test(name) && dir ? posix.basename(dir) : name;
}

export function splitDatedName(name: string): { day?: string; rest: string } {
  const [, day, rest] = /^(\d{4}-\d\d?-\d\d?)(?:[-_ ](.*))?$/.exec(name) ?? [];
  return { day, rest: rest || name };
}

export function termsOf(fields: Fields, keys: string[], splitsAtSpaces = false): string[] {
  return keys.flatMap((key) => {
    const text = fields.text(key);
    if (text === undefined) return fields.texts(key);
    const isSpaced = splitsAtSpaces && key.endsWith('s') && !text.includes(',');
    return text.split(isSpaced ? /\s+/ : ',').map((term) => term.trim());
  });
}

function firstHeading(body: string): { title: string; rest: string } | undefined {
  const start = body.length - body.trimStart().length;
  const [whole, marked, underlined] =
    /^(?:#[ \t]+(.{1,999})|(.{1,999})\n=+[ \t]*)(?:\n|$)/.exec(body.slice(start)) ?? [];
  if (!whole) return undefined;
  const title = (marked ?? underlined ?? '')
    .trim()
    .replace(/ #+$/, '')
    .replace(/(`|\*\*)(.+?)\1/g, '$2');
  // The lines stay, empty, so that remarks still name the right ones.
  const rest = body.slice(0, start) + whole.replace(/[^\n]/g, '') + body.slice(start + whole.length);
  return { title: unescapeMarkdown(title), rest };
}

export function postFields(site: Site, file: string, page: Page, siteZone: string, note: Note): PostFields {
  const fields = new Fields(
    site.defaults?.(file),
    page.fields.group('params'),
    page.fields.group('taxonomies'),
    page.fields,
  );
  const name = splitDatedName(nameOf(file));
  let hasBadDate = false;
  function date(written: string | undefined): PostDate | undefined {
    if (written === undefined) return undefined;
    const result = readDate(written, site.timeZone ?? siteZone, siteZone);
    if ('instant' in result) return result;
    hasBadDate = true;
    note(result.problem, lineCounter(page.head)(page.head.indexOf(written)));
    return undefined;
  }
  // Jekyll's `published` is a switch, and Hugo's is a date.
  const publishedKey = fields.flag('published') === undefined ? ['published'] : [];
  const published = date(fields.text('publishDate', 'pubDate', 'publishedAt', ...publishedKey));
  const written = date(fields.text('date') ?? (published ? undefined : (name.day ?? fields.text('created'))));
  const expiry = date(fields.text('expiryDate', 'unpublishDate'));
  const isHidden =
    fields.flag('private') === true ||
    fields.flag('headless') === true ||
    fields.get('password') !== undefined ||
    /^(never|false)$/.test(fields.group('build').text('render') ?? '') ||
    (expiry !== undefined && expiry.instant.getTime() < Date.now());
  if (isHidden) note('The post was private, protected or expired, so it is a draft.');
  const wasDraft =
    site.holdsBack?.(file) === true ||
    // An answer that is not plainly "no" must not publish anything.
    (fields.get('draft') !== undefined && fields.flag('draft') !== false) ||
    fields.flag('published') === false ||
    /^(draft|private|pending)$/i.test(fields.text('status') ?? '');

  const heading = firstHeading(page.body);
  const spelledOut = name.rest.replace(/[-_]+/g, ' ').replace(/^./, (first) => first.toUpperCase());
  const title = (fields.text('title') ?? heading?.title ?? spelledOut).replace(/\s+/g, ' ');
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
    author: distinctNames(authors).join(', ') || undefined,
    tags: distinctNames(termsOf(fields, ['tags', 'tag', 'categories', 'category'], site.splitsTagsAtSpaces)),
    publishedAt: (published ?? written)?.instant,
    wasDraft,
    isDraft: wasDraft || isHidden || hasBadDate,
    body: heading?.title === title ? heading.rest : page.body,
  };
}
