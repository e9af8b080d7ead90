import { posix } from 'node:path';
import { ImportError } from '../errors';
import { Fields, isRecord } from '../fields';
import { hugoAliases, hugoPath, type HugoPage } from './permalinks';
import { basePathOf } from '../url-paths';
import { translateShortcodes } from './shortcodes';
import { notAPost, notMarkdown, type Site } from '../static-site/site';
import { checkedZone, listFiles, otherMarkupName, pageName, peekPage } from '../static-site/site-files';
import type { Remark } from '../source';

const blogSection = /^(posts?|blogs?|articles?|news|research|writings?|write-?ups?|notes|advisories)$/i;

interface Entry extends HugoPage {
  readonly role: 'single' | 'bundle' | 'list';
}

function entryOf(settings: Fields, file: string, contentDirs: readonly (readonly [string, string])[]): Entry {
  const [dir = '', dirLanguage] = contentDirs.find(([folder]) => file.startsWith(`${folder}/`)) ?? [];
  const folders = file
    .slice(dir.length + 1)
    .replace(/\.\w+$/, '')
    .split('/');
  const stem = folders.pop() ?? '';
  const suffix = posix.extname(stem).slice(1);
  const isTranslation = settings.group('languages').get(suffix) !== undefined;
  const name = isTranslation ? stem.slice(0, -suffix.length - 1) : stem;
  const main = settings.text('defaultContentLanguage') ?? 'en';
  const code = (isTranslation ? suffix : dirLanguage) || main;
  const language = code !== main || settings.flag('defaultContentLanguageInSubdir') ? `/${code}` : '';
  if (name !== 'index' && name !== '_index') return { folders, name, language, role: 'single' };
  const role = name === 'index' && folders.length > 0 ? 'bundle' : 'list';
  return { name: folders.pop() ?? '', folders, language, role };
}

function contentDirsOf(settings: Fields): [string, string][] {
  const languages = settings.get('languages');
  const own = Object.entries(isRecord(languages) ? languages : {}).flatMap(([code, language]) =>
    new Fields(language).texts('contentDir').map((dir): [string, string] => [dir, code]),
  );
  const dirs: [string, string][] = own.length > 0 ? own : [[settings.text('contentDir') ?? 'content', '']];
  return dirs.map(([dir, code]) => [posix.join('.', dir, '.'), code]);
}

function ancestors(file: string): string[] {
  return file.split('/').map((_part, at, parts) => parts.slice(0, at).join('/'));
}

/** A rule for some pages only is not worked out. If it makes drafts, it is applied to all, which publishes nothing by mistake. */
function cascaded(rules: readonly Fields[]): Fields {
  const general = rules.filter((rule) => !rule.get('target'));
  return new Fields(...general, rules.some((rule) => rule.flag('draft')) && { draft: true });
}

function patternOf(source: string): RegExp {
  try {
    return new RegExp(source.replace(/^\(\?i\)/, ''), 'i');
  } catch {
    throw new ImportError(
      `The site's ignoreFiles pattern "${source}" cannot be read. Simplify it, so that no ignored file is published.`,
    );
  }
}

export async function hugoSite(root: string, settings: Fields): Promise<Site> {
  const contentDirs = contentDirsOf(settings);
  const listings = await Promise.all(contentDirs.map(([dir]) => listFiles(root, dir)));
  const files = listings
    .flatMap((listing) => listing.files)
    .filter((file) => !/(^|\/)readme\.\w+$/i.test(file));
  const skipped: Remark[] = listings.flatMap((listing) => listing.skipped);
  const entry = (file: string): Entry => entryOf(settings, file, contentDirs);
  const texts = files.filter((file) => pageName.test(file) || otherMarkupName.test(file));
  const bundles = new Set(
    texts.filter((file) => entry(file).role === 'bundle').map((file) => posix.dirname(file)),
  );
  // Whatever else is in a bundle is a resource of its page.
  const pages = texts.filter(
    (file) => entry(file).role === 'bundle' || !ancestors(file).some((dir) => bundles.has(dir)),
  );

  const sectionOf = (file: string): string => entry(file).folders[0]?.toLowerCase() ?? '';
  const sections = [...new Set(pages.map(sectionOf))].filter(Boolean);
  const configured = new Fields(settings.group('params'), settings)
    .texts('mainSections')
    .map((name) => name.toLowerCase());
  const choices = [
    sections.filter((name) => configured.includes(name)),
    sections.filter((name) => blogSection.test(name)),
    sections,
  ];
  const postSections = choices.find((names) => names.length > 0) ?? [''];

  const posts: string[] = [];
  const cascades = new Map<string, Fields>();
  const byName = new Map<string, string>();
  for (const file of pages) {
    const { role, folders, name } = entry(file);
    for (const key of [`/${[...folders, name].join('/')}`, name].map((each) => each.toLowerCase()))
      if (!byName.has(key)) byName.set(key, file);
    if (role === 'list') {
      const cascade = (await peekPage(root, file))?.fields.rows('cascade') ?? [];
      cascades.set(posix.dirname(file), cascaded(cascade));
      skipped.push(notAPost(file));
    } else if (!postSections.includes(sectionOf(file))) {
      const section = sectionOf(file);
      skipped.push(
        notAPost(file, section && `If "${section}" holds posts, add it to mainSections in the settings.`),
      );
    } else if (pageName.test(file)) posts.push(file);
    else skipped.push(notMarkdown(file));
  }

  const ignored = settings.texts('ignoreFiles').map(patternOf);
  const siteUrl = settings.text('baseURL');
  const author = new Fields(settings, settings.group('params')).get('author');
  const siteDefaults = new Fields({ author }, cascaded(settings.rows('cascade')));
  const served = [...settings.texts('staticDir'), 'static', 'assets', ...contentDirs.map(([dir]) => dir)];
  return {
    kind: 'Hugo site',
    keyPrefix: 'hugo',
    places: { root, served, siteUrl, basePath: basePathOf(siteUrl) },
    posts,
    skipped,
    timeZone: checkedZone(settings.text('timeZone')),
    linksBareUrls: settings.group('markup').group('goldmark').group('extensions').flag('linkify') !== false,
    hasPermalinks: true,
    defaults: (file) => new Fields(siteDefaults, ...ancestors(file).map((dir) => cascades.get(dir))),
    holdsBack: (file) => ignored.some((pattern) => pattern.test(`/${file}`)),
    isPage: (file, fields) =>
      fields.text('type') === 'page' || (sectionOf(file) === '' && !fields.get('date')),
    paths: (address) => [hugoPath(settings, entry(address.file), address) ?? []].flat(),
    aliases: (address) => hugoAliases(settings, entry(address.file), address),
    locate(reference, from) {
      const name = reference
        .toLowerCase()
        .replace(pageName, '')
        .replace(/\/(_?index)?$/, '');
      const own = entry(from);
      const folder = posix.join('/', ...own.folders).toLowerCase();
      const near = own.role === 'bundle' ? [posix.join(folder, own.name.toLowerCase()), folder] : [folder];
      const keys = [...near, '/'].map((start) => posix.resolve(start, name));
      const file = [...keys, name].map((key) => byName.get(key)).find(Boolean);
      return file === undefined ? undefined : { file };
    },
    translate: translateShortcodes,
  };
}
