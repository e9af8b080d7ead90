import { posix } from 'node:path';
import { ImportError } from '../errors';
import { Fields, isRecord } from '../fields';
import type { Remark } from '../source';
import { skippedFormat, skippedPage, type Site } from '../static-site/site';
import {
  listFiles,
  pageExtension,
  requireTimeZone,
  tryReadPage,
  unsupportedExtension,
} from '../static-site/site-files';
import { toBasePath } from '../url-paths';
import { buildHugoAliases, buildHugoPath, type HugoPage } from './permalinks';
import { translateShortcodes } from './shortcodes';

const blogSection = /^(posts?|blogs?|articles?|news|research|writings?|write-?ups?|notes|advisories)$/i;

interface ContentDir {
  readonly dir: string;
  /** The language is empty for a folder that all languages share. */
  readonly language: string;
}

interface ContentFile extends HugoPage {
  /** A bundle is a folder's `index` file, and a list is the `_index` file of a section. */
  readonly role: 'single' | 'bundle' | 'list';
}

function describeContentFile(
  settings: Fields,
  file: string,
  contentDirs: readonly ContentDir[],
): ContentFile {
  const contentDir = contentDirs.find(({ dir }) => file.startsWith(`${dir}/`));
  const folders = file
    .slice((contentDir?.dir.length ?? 0) + 1)
    .replace(/\.\w+$/, '')
    .split('/');
  const stem = folders.pop() ?? '';
  const suffix = posix.extname(stem).slice(1);
  const isTranslation = settings.group('languages').get(suffix) !== undefined;
  const name = isTranslation ? stem.slice(0, -suffix.length - 1) : stem;
  const defaultLanguage = settings.text('defaultContentLanguage') ?? 'en';
  const code = (isTranslation ? suffix : contentDir?.language) || defaultLanguage;
  const language =
    code !== defaultLanguage || settings.flag('defaultContentLanguageInSubdir') ? `/${code}` : '';
  if (name !== 'index' && name !== '_index') return { folders, name, language, role: 'single' };
  const role = name === 'index' && folders.length > 0 ? 'bundle' : 'list';
  return { name: folders.pop() ?? '', folders, language, role };
}

function listContentDirs(settings: Fields): ContentDir[] {
  const languages = settings.get('languages');
  const perLanguage = Object.entries(isRecord(languages) ? languages : {}).flatMap(([language, options]) =>
    new Fields(options).texts('contentDir').map((dir) => ({ dir, language })),
  );
  const shared = { dir: settings.text('contentDir') ?? 'content', language: '' };
  const dirs = perLanguage.length > 0 ? perLanguage : [shared];
  return dirs.map(({ dir, language }) => ({ dir: posix.join('.', dir, '.'), language }));
}

function listAncestorFolders(file: string): string[] {
  return file.split('/').map((_part, at, parts) => parts.slice(0, at).join('/'));
}

/**
 * Merges the `cascade` rules that apply to every page. A rule with a `target` is ignored unless it sets `draft`.
 * Then every page becomes a draft, so that nothing is published by mistake.
 */
function mergeCascadeRules(rules: readonly Fields[]): Fields {
  const general = rules.filter((rule) => !rule.get('target'));
  return new Fields(...general, rules.some((rule) => rule.flag('draft')) && { draft: true });
}

function compileIgnorePattern(source: string): RegExp {
  try {
    return new RegExp(source.replace(/^\(\?i\)/, ''), 'i');
  } catch {
    throw new ImportError(
      `The site's ignoreFiles pattern "${source}" cannot be read. Simplify it, so that no ignored file is published.`,
    );
  }
}

export async function openHugoSite(root: string, settings: Fields): Promise<Site> {
  const contentDirs = listContentDirs(settings);
  const listings = await Promise.all(contentDirs.map(({ dir }) => listFiles(root, dir)));
  const files = listings
    .flatMap((listing) => listing.files)
    .filter((file) => !/(^|\/)readme\.\w+$/i.test(file));
  const skipped: Remark[] = listings.flatMap((listing) => listing.skipped);
  const infoOf = (file: string): ContentFile => describeContentFile(settings, file, contentDirs);
  const textFiles = files.filter((file) => pageExtension.test(file) || unsupportedExtension.test(file));
  const bundles = new Set(
    textFiles.filter((file) => infoOf(file).role === 'bundle').map((file) => posix.dirname(file)),
  );
  // Any other file in a bundle is a resource of the bundle's page, and not a page itself.
  const pages = textFiles.filter(
    (file) => infoOf(file).role === 'bundle' || !listAncestorFolders(file).some((dir) => bundles.has(dir)),
  );

  const sectionOf = (file: string): string => infoOf(file).folders[0]?.toLowerCase() ?? '';
  const sections = [...new Set(pages.map(sectionOf))].filter(Boolean);
  const mainSections = new Fields(settings.group('params'), settings)
    .texts('mainSections')
    .map((name) => name.toLowerCase());
  const sectionChoices = [
    sections.filter((name) => mainSections.includes(name)),
    sections.filter((name) => blogSection.test(name)),
    sections,
  ];
  const postSections = sectionChoices.find((names) => names.length > 0) ?? [''];

  const posts: string[] = [];
  const cascades = new Map<string, Fields>();
  const byName = new Map<string, string>();
  for (const file of pages) {
    const { role, folders, name } = infoOf(file);
    for (const key of [`/${[...folders, name].join('/')}`, name].map((each) => each.toLowerCase()))
      if (!byName.has(key)) byName.set(key, file);
    if (role === 'list') {
      const cascade = (await tryReadPage(root, file))?.fields.rows('cascade') ?? [];
      cascades.set(posix.dirname(file), mergeCascadeRules(cascade));
      skipped.push(skippedPage(file));
    } else if (!postSections.includes(sectionOf(file))) {
      const section = sectionOf(file);
      skipped.push(
        skippedPage(file, section && `If "${section}" holds posts, add it to mainSections in the settings.`),
      );
    } else if (pageExtension.test(file)) posts.push(file);
    else skipped.push(skippedFormat(file));
  }

  const ignored = settings.texts('ignoreFiles').map(compileIgnorePattern);
  const siteUrl = settings.text('baseURL');
  const author = new Fields(settings, settings.group('params')).get('author');
  const siteDefaults = new Fields({ author }, mergeCascadeRules(settings.rows('cascade')));
  const staticFolders = [
    ...settings.texts('staticDir'),
    'static',
    'assets',
    ...contentDirs.map(({ dir }) => dir),
  ];
  return {
    kind: 'Hugo site',
    keyPrefix: 'hugo',
    assetLocations: { root, staticFolders, siteUrl, basePath: toBasePath(siteUrl) },
    posts,
    skipped,
    timeZone: requireTimeZone(settings.text('timeZone')),
    linksBareUrls: settings.group('markup').group('goldmark').group('extensions').flag('linkify') !== false,
    hasHardWraps: settings.group('markup').group('goldmark').group('renderer').flag('hardWraps'),
    hasPermalinks: true,
    defaults: (file) =>
      new Fields(siteDefaults, ...listAncestorFolders(file).map((dir) => cascades.get(dir))),
    isUnpublished: (file) => ignored.some((pattern) => pattern.test(`/${file}`)),
    isPage: (file, fields) =>
      fields.text('type') === 'page' || (sectionOf(file) === '' && !fields.get('date')),
    paths: (post) => [buildHugoPath(settings, infoOf(post.file), post) ?? []].flat(),
    aliases: (post) => buildHugoAliases(settings, infoOf(post.file), post),
    findLinkTarget(reference, from) {
      const name = reference
        .toLowerCase()
        .replace(pageExtension, '')
        .replace(/\/(_?index)?$/, '');
      const linkingPage = infoOf(from);
      const folder = posix.join('/', ...linkingPage.folders).toLowerCase();
      const nearbyFolders =
        linkingPage.role === 'bundle'
          ? [posix.join(folder, linkingPage.name.toLowerCase()), folder]
          : [folder];
      const keys = [...nearbyFolders, '/'].map((start) => posix.resolve(start, name));
      const file = [...keys, name].map((key) => byName.get(key)).find(Boolean);
      return file === undefined ? undefined : { file };
    },
    translate: translateShortcodes,
  };
}
