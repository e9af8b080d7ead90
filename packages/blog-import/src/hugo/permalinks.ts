import { posix } from 'node:path';
import { getDayOfYear } from 'date-fns/getDayOfYear';
import { monthNames, toUtcDate } from '../calendar';
import { isRecord, textOf, type Fields } from '../fields';
import { basePathOf, fillPattern, padded, pathOf } from '../url-paths';
import { splitDatedName } from '../static-site/post-fields';
import type { Address } from '../static-site/site';

/** A file's place in Hugo's tree of pages. */
export interface HugoPage {
  /** From the content folder down, without a bundle's own folder. */
  readonly folders: readonly string[];
  readonly name: string;
  /** Empty, or the language's code after a slash. */
  readonly language: string;
}

function urlized(text: string): string {
  return text
    .trim()
    .replace(/[^\p{L}\p{N}\p{M}\s./\\#_+~@-]/gu, '')
    .replace(/-*\s[\s-]*/g, '-');
}

/** `:sections[1:]` and `:sections[last]` stand for some of the page's folders. */
function withSections(pattern: string, folders: readonly string[]): string {
  return pattern.replace(
    /:sections\[(\d+|last|)(:?)(\d+|last|)\]/g,
    (_token, from: string, isRange, to: string) => {
      const at = (bound: string): number => (bound === 'last' ? folders.length - 1 : Number(bound));
      const end = isRange ? (to ? at(to) : undefined) : at(from) + 1;
      return folders.slice(at(from), end).join('/');
    },
  );
}

function patternOf(settings: Fields, section: string): string | undefined {
  const permalinks = settings.group('permalinks');
  return (isRecord(permalinks.get('page')) ? permalinks.group('page') : permalinks).text(section || '/');
}

export function hugoPath(
  settings: Fields,
  page: HugoPage,
  { fields, title, date }: Address,
): string | undefined {
  const base = basePathOf(settings.text('baseURL'));
  const [section = ''] = page.folders;
  const takesSlugFromName = settings
    .group('frontmatter')
    .list('date')
    .some((key) => textOf(key) === ':filename');
  const slug = fields.text('slug') ?? (takesSlugFromName ? splitDatedName(page.name).rest : undefined);
  const day = date?.day;
  const values = {
    year: padded(day?.year),
    month: padded(day?.month),
    monthname: day && monthNames[day.month - 1],
    day: padded(day?.day),
    weekday: day && String(toUtcDate(day).getDay()),
    yearday: day && String(getDayOfYear(toUtcDate(day))),
    '2006': padded(day?.year),
    '06': padded(day && day.year % 100),
    '01': padded(day?.month),
    '02': padded(day?.day),
    '1': padded(day?.month, 1),
    '2': padded(day?.day, 1),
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
    const path = fillPattern(pathOf(url), values)?.replace(/\s+/g, '-');
    const ending = path && posix.extname(path) ? '' : '/';
    return path && pathOf(`${base}${url.startsWith('/') ? '' : page.language}${path}${ending}`);
  }
  const pattern = patternOf(settings, section) ?? '/:sections/:slugorfilename/';
  const filled = fillPattern(withSections(pattern, page.folders), values);
  if (filled === undefined) return undefined;
  const letters = settings.flag('removePathAccents')
    ? filled
        .normalize('NFD')
        .replace(/\p{Mn}/gu, '')
        .normalize()
    : filled;
  const spelled = letters.split('/').map(urlized).join('/').replace(/\/$/, '');
  const path = settings.flag('disablePathToLower') ? spelled : spelled.toLowerCase();
  const isUgly = settings.flag('uglyURLs') ?? settings.group('uglyURLs').flag(section);
  const ending = path.endsWith('.html') ? '' : isUgly ? '.html' : '/';
  return pathOf(`${base}${page.language}/${path.replaceAll('#', '%23')}${ending}`);
}

/** An alias without a leading slash is beside the page. */
export function hugoAliases(settings: Fields, page: HugoPage, { fields }: Address): string[] {
  const base = basePathOf(settings.text('baseURL'));
  return fields.texts('aliases').map((alias) => {
    if (/^https?:/.test(alias)) return pathOf(alias);
    return (
      base + pathOf(alias.startsWith('/') ? alias : posix.join(page.language || '/', ...page.folders, alias))
    );
  });
}
