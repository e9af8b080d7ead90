import { posix } from 'node:path';
import { getDayOfYear } from 'date-fns/getDayOfYear';
import { monthNames, toUtcDate } from '../calendar';
import { isRecord, textOf, type Fields } from '../fields';
import { splitDatedName } from '../static-site/post-fields';
import type { PermalinkInput } from '../static-site/site';
import { fillPattern, toBasePath, toDecodedPath, zeroPad } from '../url-paths';

/** This describes where a file is in Hugo's tree of pages. */
export interface HugoPage {
  /** These are the folders below the content folder, without a bundle's own folder. */
  readonly folders: readonly string[];
  readonly name: string;
  /** This is the URL's language prefix, such as `/de`, or is empty. */
  readonly language: string;
}

/** Cleans a path segment as Hugo's function of the same name does. */
function urlize(text: string): string {
  return text
    .trim()
    .replace(/[^\p{L}\p{N}\p{M}\s./\\#_+~@-]/gu, '')
    .replace(/[\s-]+/g, (run) => (/\s/.test(run) ? '-' : run));
}

/** `:sections[1:]` and `:sections[last]` stand for some of the page's folders. */
function fillSections(pattern: string, folders: readonly string[]): string {
  return pattern.replace(
    /:sections\[(\d+|last|)(?:(:)(\d+|last|))?\]/g,
    (_token, from: string, isRange, to: string) => {
      const toIndex = (bound: string): number => (bound === 'last' ? folders.length - 1 : Number(bound));
      const end = isRange ? (to ? toIndex(to) : undefined) : toIndex(from) + 1;
      return folders.slice(toIndex(from), end).join('/');
    },
  );
}

function findPermalinkPattern(settings: Fields, section: string): string | undefined {
  const permalinks = settings.group('permalinks');
  return (isRecord(permalinks.get('page')) ? permalinks.group('page') : permalinks).text(section || '/');
}

/** Returns the URL path that Hugo gave a page, or undefined if its permalink pattern cannot be filled in. */
export function buildHugoPath(
  settings: Fields,
  page: HugoPage,
  { fields, title, date }: PermalinkInput,
): string | undefined {
  const base = toBasePath(settings.text('baseURL'));
  const [section = ''] = page.folders;
  const takesSlugFromName = settings
    .group('frontmatter')
    .list('date')
    .some((key) => textOf(key) === ':filename');
  const slug = fields.text('slug') ?? (takesSlugFromName ? splitDatedName(page.name).rest : undefined);
  const day = date?.day;
  const values = {
    year: zeroPad(day?.year),
    month: zeroPad(day?.month),
    monthname: day && monthNames[day.month - 1],
    day: zeroPad(day?.day),
    weekday: day && String(toUtcDate(day).getDay()),
    yearday: day && String(getDayOfYear(toUtcDate(day))),
    '2006': zeroPad(day?.year),
    '06': zeroPad(day && day.year % 100),
    '01': zeroPad(day?.month),
    '02': zeroPad(day?.day),
    '1': zeroPad(day?.month, 1),
    '2': zeroPad(day?.day, 1),
    January: day && monthNames[day.month - 1],
    Jan: day && monthNames[day.month - 1]?.slice(0, 3),
    section,
    sections: page.folders.join('/'),
    title,
    slug: slug ?? title,
    filename: page.name,
    contentbasename: page.name,
    slugorfilename: slug ?? page.name,
    slugorcontentbasename: slug ?? page.name,
  };
  const url = fields.text('url');
  if (url !== undefined) {
    const path = fillPattern(toDecodedPath(url), values)?.replace(/\s+/g, '-');
    const ending = path && posix.extname(path) ? '' : '/';
    return path && toDecodedPath(`${base}${url.startsWith('/') ? '' : page.language}${path}${ending}`);
  }
  const pattern = findPermalinkPattern(settings, section) ?? '/:sections/:slugorfilename/';
  const filled = fillPattern(fillSections(pattern, page.folders), values);
  if (filled === undefined) return undefined;
  const unaccented = settings.flag('removePathAccents')
    ? filled
        .normalize('NFD')
        .replace(/\p{Mn}/gu, '')
        .normalize()
    : filled;
  const urlized = unaccented.split('/').map(urlize).join('/').replace(/\/$/, '');
  const path = settings.flag('disablePathToLower') ? urlized : urlized.toLowerCase();
  const isUgly = settings.flag('uglyURLs') ?? settings.group('uglyURLs').flag(section);
  const ending = path.endsWith('.html') ? '' : isUgly ? '.html' : '/';
  return toDecodedPath(`${base}${page.language}/${path.replaceAll('#', '%23')}${ending}`);
}

/** An alias without a leading slash is relative to the page's folder. */
export function buildHugoAliases(settings: Fields, page: HugoPage, { fields }: PermalinkInput): string[] {
  const base = toBasePath(settings.text('baseURL'));
  return fields.texts('aliases').map((alias) => {
    if (/^https?:/.test(alias)) return toDecodedPath(alias);
    return (
      base +
      toDecodedPath(alias.startsWith('/') ? alias : posix.join(page.language || '/', ...page.folders, alias))
    );
  });
}
