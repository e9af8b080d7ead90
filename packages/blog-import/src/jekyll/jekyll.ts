import { posix } from 'node:path';
import { getDayOfYear } from 'date-fns/getDayOfYear';
import { dayIn, monthNames, toUtcDate, type Day } from '../calendar';
import { Fields } from '../fields';
import { readTerms, splitDatedName } from '../static-site/post-fields';
import { skippedFormat, skippedPage, type PermalinkInput, type Site } from '../static-site/site';
import {
  listFiles,
  pageExtension,
  projectDocumentName,
  readSettings,
  requireTimeZone,
  unsupportedExtension,
} from '../static-site/site-files';
import { fillPattern, toBasePath, toDecodedPath, zeroPad } from '../url-paths';
import { fromKramdown } from './kramdown';
import { translateLiquid } from './liquid';

const permalinkStyles = new Map([
  ['date', '/:categories/:year/:month/:day/:title:output_ext'],
  ['pretty', '/:categories/:year/:month/:day/:title/'],
  ['ordinal', '/:categories/:year/:y_day/:title:output_ext'],
  ['none', '/:categories/:title:output_ext'],
]);
const ignoredFolders = /^(_site|_layouts|_includes|_sass|_plugins|vendor|themes)$/;
const postFolder = /(^|\/)_(posts|drafts)\//;

function slugify(text: string, unwanted = /[^\p{L}\p{M}\p{N}]/u): string {
  return text.split(unwanted).filter(Boolean).join('-');
}

function buildPostPath(
  pattern: string,
  { file, fields }: PermalinkInput,
  day: Day | undefined,
  collectionsDir: string,
): string | undefined {
  const slug = fields.text('slug') ?? splitDatedName(posix.parse(file).name).rest;
  // The folders above _posts are categories too.
  const folders = file
    .slice(0, file.search(postFolder))
    .split('/')
    .filter((name) => name && name !== collectionsDir);
  const categoryNames = [
    ...folders,
    ...readTerms(fields, ['category', 'categories'], { splitsAtSpaces: true }),
  ];
  const categories = [...new Set(categoryNames.map((name) => name.toLowerCase()))];
  const month = day && monthNames[day.month - 1]?.replace(/^./, (first) => first.toUpperCase());
  return fillPattern(permalinkStyles.get(pattern) ?? pattern, {
    year: zeroPad(day?.year),
    short_year: zeroPad(day && day.year % 100),
    month: zeroPad(day?.month),
    i_month: zeroPad(day?.month, 1),
    short_month: month?.slice(0, 3),
    long_month: month,
    day: zeroPad(day?.day),
    i_day: zeroPad(day?.day, 1),
    y_day: zeroPad(day && getDayOfYear(toUtcDate(day)), 3),
    title: slugify(slug, /[^\p{L}\p{M}\p{N}._~!$&'()+,;=@]/u),
    slug: slugify(slug).toLowerCase(),
    name: slugify(posix.parse(file).name).toLowerCase(),
    categories: categories.join('/'),
    slugified_categories: categories.map((name) => slugify(name)).join('/'),
    collection: 'posts',
    output_ext: '.html',
  });
}

/** Finds the `defaults` that cover a file. The one with the longest path comes last, so its values win. */
function createDefaultsLookup(settings: Fields): (file: string) => Fields[] {
  const rules = settings
    .rows('defaults')
    .map((rule) => ({
      path: (rule.group('scope').text('path') ?? '').replace(/^\.?\/|^\.$/, ''),
      type: rule.group('scope').text('type') ?? 'posts',
      values: rule.group('values'),
    }))
    .sort((a, b) => a.path.length - b.path.length);
  return (file) =>
    rules
      .filter(({ path, type }) => /^posts?$/.test(type) && file.startsWith(path))
      .map((rule) => rule.values);
}

/**
 * Lists the days that a post's URL may have contained. Without a zone in its settings, Jekyll used the zone of
 * the machine that built the site, which was probably the author's or UTC.
 */
function listPossibleDays(date: PermalinkInput['date'], timeZone: string | undefined): (Day | undefined)[] {
  if (!date?.hasTime) return [date?.day];
  return timeZone ? [dayIn(date.instant, timeZone)] : [date.day, dayIn(date.instant, 'UTC')];
}

export async function openJekyllSite(root: string, names: readonly string[]): Promise<Site> {
  const settingsFile = names.find((name) => /^_config\.(ya?ml|toml)$/i.test(name));
  const settings = new Fields(settingsFile && (await readSettings(root, settingsFile)));
  const { files, skipped } = await listFiles(root, '', ignoredFolders);
  const authorsFile = files.find((file) => /^_data\/authors\.(ya?ml|json)$/.test(file));
  const authors = new Fields(settings.get('authors'), authorsFile && (await readSettings(root, authorsFile)));
  const excluded = settings.texts('exclude').map((path) => `${path.replace(/^\/|\/$/g, '')}/`);
  const isExcluded = (file: string): boolean => excluded.some((path) => `${file}/`.startsWith(path));
  const textFiles = files.filter((file) => !projectDocumentName.test(file) && !isExcluded(file));
  const posts = textFiles.filter((file) => postFolder.test(file) && pageExtension.test(file));
  const pages = textFiles.filter((file) => !postFolder.test(file) && pageExtension.test(file));
  const unsupported = textFiles.filter((file) => postFolder.test(file) && unsupportedExtension.test(file));
  const byName = new Map(posts.map((file) => [posix.parse(file).name, file]));
  const allFiles = new Set(files);

  const basePath = toBasePath(settings.text('baseurl'));
  const timeZone = requireTimeZone(settings.text('timezone'));
  const sitePattern =
    settings.group('collections').group('posts').text('permalink') ?? settings.text('permalink') ?? 'date';
  const defaults = createDefaultsLookup(settings);
  // Jekyll does not publish a file of _posts that has no date in its name, or an underscore before it.
  const isDraft = (file: string): boolean =>
    /(^|\/)_drafts\/|(^|\/)_posts\/(.*\/)?_/.test(file) ||
    splitDatedName(posix.parse(file).name).day === undefined;
  return {
    kind: 'Jekyll site',
    keyPrefix: 'jekyll',
    assetLocations: {
      root,
      staticFolders: ['', 'assets', 'static'],
      siteUrl: settings.text('url'),
      basePath,
      isLeftOut(file, isForDraft) {
        const served = ['_posts', ...(isForDraft ? ['_drafts'] : []), ...settings.texts('include')];
        return (
          isExcluded(file) || file.split('/').some((name) => name.startsWith('_') && !served.includes(name))
        );
      },
    },
    posts,
    skipped: [...skipped, ...unsupported.map(skippedFormat), ...pages.map((file) => skippedPage(file))],
    timeZone,
    splitsTagsAtSpaces: true,
    hasHardWraps: settings.group('kramdown').flag('hard_wrap'),
    hasPermalinks: true,
    defaults: (file) => new Fields({ author: settings.get('author') }, ...defaults(file)),
    isUnpublished: isDraft,
    isPage: () => false,
    authorName: (id) => authors.group(id).text('name', 'display_name'),
    paths(post) {
      const { file, fields, date } = post;
      if (!postFolder.test(file)) {
        const ending = sitePattern === 'pretty' || sitePattern.endsWith('/') ? '/' : '.html';
        const defaultPath = `/${file.replace(pageExtension, ending)}`.replace(/\/index(\/|\.html)$/, '/');
        return [basePath + toDecodedPath(post.fields.text('permalink') ?? defaultPath)];
      }
      return listPossibleDays(date, timeZone)
        .flatMap(
          (day) =>
            buildPostPath(
              fields.text('permalink') ?? sitePattern,
              post,
              day,
              settings.text('collections_dir') ?? '',
            ) ?? [],
        )
        .map((path) => basePath + toDecodedPath(path));
    },
    aliases: ({ fields }) =>
      [...fields.texts('redirect_from'), ...fields.texts('aliases', 'alias')].map(
        (path) => basePath + toDecodedPath(path),
      ),
    findLinkTarget(reference) {
      const path = reference.replace(/^["']|["']$/g, '').replace(/^\//, '');
      const file = allFiles.has(path) ? path : byName.get(posix.basename(path).replace(pageExtension, ''));
      if (file === undefined) return undefined;
      return pageExtension.test(file) ? { file } : { url: `${basePath}/${file}` };
    },
    translate: (template) => translateLiquid(template, basePath),
    ...(/^kramdown$/i.test(settings.text('markdown') ?? 'kramdown') && { toCommonMark: fromKramdown }),
  };
}
