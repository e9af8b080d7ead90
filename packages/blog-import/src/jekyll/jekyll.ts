import { posix } from 'node:path';
import { getDayOfYear } from 'date-fns/getDayOfYear';
import { dayIn, monthNames, toUtcDate, type Day } from '../calendar';
import { Fields } from '../fields';
import { translateLiquid } from './liquid';
import { basePathOf, fillPattern, padded, pathOf } from '../url-paths';
import { splitDatedName, termsOf } from '../static-site/post-fields';
import { notAPost, notMarkdown, type Address, type Site } from '../static-site/site';
import {
  checkedZone,
  listFiles,
  otherMarkupName,
  pageName,
  projectNotes,
  readSettings,
} from '../static-site/site-files';

const styles = new Map([
  ['date', '/:categories/:year/:month/:day/:title:output_ext'],
  ['pretty', '/:categories/:year/:month/:day/:title/'],
  ['ordinal', '/:categories/:year/:y_day/:title:output_ext'],
  ['none', '/:categories/:title:output_ext'],
]);
const notContent = /^(_site|_layouts|_includes|_sass|_plugins|vendor|themes)$/;
const postFolder = /(^|\/)_(posts|drafts)\//;

function slugified(text: string, unwanted = /[^\p{L}\p{M}\p{N}]+/gu): string {
  return text.replace(unwanted, '-').replace(/^-|-$/g, '');
}

function postPath(
  pattern: string,
  { file, fields }: Address,
  day: Day | undefined,
  collectionsDir: string,
): string | undefined {
  const slug = fields.text('slug') ?? splitDatedName(posix.parse(file).name).rest;
  // The folders above _posts are categories too.
  const folders = file
    .slice(0, file.search(postFolder))
    .split('/')
    .filter((name) => name && name !== collectionsDir);
  const named = [...folders, ...termsOf(fields, ['category', 'categories'], true)];
  const categories = [...new Set(named.map((name) => name.toLowerCase()))];
  const month = day && monthNames[day.month - 1]?.replace(/^./, (first) => first.toUpperCase());
  return fillPattern(styles.get(pattern) ?? pattern, {
    year: padded(day?.year),
    short_year: padded(day && day.year % 100),
    month: padded(day?.month),
    i_month: padded(day?.month, 1),
    short_month: month?.slice(0, 3),
    long_month: month,
    day: padded(day?.day),
    i_day: padded(day?.day, 1),
    y_day: padded(day && getDayOfYear(toUtcDate(day)), 3),
    title: slugified(slug, /[^\p{L}\p{M}\p{N}._~!$&'()+,;=@]+/gu),
    slug: slugified(slug).toLowerCase(),
    name: slugified(posix.parse(file).name).toLowerCase(),
    categories: categories.join('/'),
    slugified_categories: categories.map((name) => slugified(name)).join('/'),
    collection: 'posts',
    output_ext: '.html',
  });
}

/** Of the `defaults` that cover a file, the one with the longest path wins. */
function defaultsOf(settings: Fields): (file: string) => Fields[] {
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

export async function jekyllSite(root: string, names: readonly string[]): Promise<Site> {
  const settingsFile = names.find((name) => /^_config\.(ya?ml|toml)$/i.test(name));
  const settings = new Fields(settingsFile && (await readSettings(root, settingsFile)));
  const { files, skipped } = await listFiles(root, '', notContent);
  const authorsFile = files.find((file) => /^_data\/authors\.(ya?ml|json)$/.test(file));
  const authors = new Fields(settings.get('authors'), authorsFile && (await readSettings(root, authorsFile)));
  const excluded = settings.texts('exclude').map((path) => `${path.replace(/^\/|\/$/g, '')}/`);
  const texts = files.filter(
    (file) => !projectNotes.test(file) && !excluded.some((path) => `${file}/`.startsWith(path)),
  );
  const posts = texts.filter((file) => postFolder.test(file) && pageName.test(file));
  const pages = texts.filter((file) => !postFolder.test(file) && pageName.test(file));
  const unread = texts.filter((file) => postFolder.test(file) && otherMarkupName.test(file));
  const byName = new Map(posts.map((file) => [posix.parse(file).name, file]));
  const allFiles = new Set(files);

  const basePath = basePathOf(settings.text('baseurl'));
  const timeZone = checkedZone(settings.text('timezone'));
  const sitePattern =
    settings.group('collections').group('posts').text('permalink') ?? settings.text('permalink') ?? 'date';
  const defaults = defaultsOf(settings);
  // Jekyll does not publish a file of _posts that has no date in its name, or an underscore before it.
  const isDraft = (file: string): boolean =>
    /(^|\/)_drafts\/|(^|\/)_posts\/(.*\/)?_/.test(file) ||
    splitDatedName(posix.parse(file).name).day === undefined;
  return {
    kind: 'Jekyll site',
    keyPrefix: 'jekyll',
    places: { root, served: ['', 'assets', 'static'], siteUrl: settings.text('url'), basePath },
    posts,
    skipped: [...skipped, ...unread.map(notMarkdown), ...pages.map((file) => notAPost(file))],
    timeZone,
    splitsTagsAtSpaces: true,
    hasPermalinks: true,
    defaults: (file) => new Fields({ author: settings.get('author') }, ...defaults(file)),
    holdsBack: isDraft,
    isPage: () => false,
    authorName: (id) => authors.group(id).text('name', 'display_name'),
    paths(address) {
      const { file, fields, date } = address;
      if (!postFolder.test(file)) {
        const ending = sitePattern === 'pretty' || sitePattern.endsWith('/') ? '/' : '.html';
        const own = `/${file.replace(pageName, ending)}`.replace(/\/index(\/|\.html)$/, '/');
        return [basePath + pathOf(address.fields.text('permalink') ?? own)];
      }
      // Without a zone in the settings, the day was the one on the machine that built the site: ours, or UTC.
      const days = !date?.hasTime
        ? [date?.day]
        : timeZone
          ? [dayIn(date.instant, timeZone)]
          : [date.day, dayIn(date.instant, 'UTC')];
      return days
        .flatMap(
          (day) =>
            postPath(
              fields.text('permalink') ?? sitePattern,
              address,
              day,
              settings.text('collections_dir') ?? '',
            ) ?? [],
        )
        .map((path) => basePath + pathOf(path));
    },
    aliases: ({ fields }) =>
      [...fields.texts('redirect_from'), ...fields.texts('aliases', 'alias')].map(
        (path) => basePath + pathOf(path),
      ),
    locate(reference) {
      const path = reference.replace(/^["']|["']$/g, '').replace(/^\//, '');
      const file = allFiles.has(path) ? path : byName.get(posix.basename(path).replace(pageName, ''));
      if (file === undefined) return undefined;
      return pageName.test(file) ? { file } : { url: `${basePath}/${file}` };
    },
    translate: (template) => translateLiquid(template, basePath),
  };
}
