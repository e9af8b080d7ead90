import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { decodeText } from '@postern/contracts/decode-text';
import { describeReadError, errorCode, ImportError, UnreadablePostError } from './errors';
import { detectBinaryKind, detectMarkupKind } from './file-kind';
import { openGhostExport } from './ghost/ghost';
import { openHugoSite } from './hugo/hugo';
import { readHugoSettings } from './hugo/settings';
import { openJekyllSite } from './jekyll/jekyll';
import { checkPostCount } from './limits';
import { normalizeNewlines } from './lines';
import { openMarkdownFile, openMarkdownFolder } from './markdown/markdown-folder';
import type { ImportOptions, Source } from './source';
import { readSite } from './static-site/read-site';
import type { Site } from './static-site/site';
import { markdownExtension } from './static-site/site-files';
import { openWordPressExport } from './wordpress/wordpress';

const supportedSourcesHint =
  'Name a Hugo or Jekyll site, a folder of Markdown, a Ghost JSON export or a WordPress export.';

/** This limit is just under the longest string that Node can hold. */
const maxExportBytes = 500 * 1024 * 1024;

function throwPathError(path: string, fix: string): (error: unknown) => never {
  return (error) => {
    const isMissing = ['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '');
    throw new ImportError(`${path} ${isMissing ? `does not exist. ${fix}` : describeReadError(error)}`);
  };
}

async function resolveMediaDir(path: string): Promise<string> {
  const fix = "Give --media the old blog's uploads folder.";
  const realPath = await realpath(path).catch(throwPathError(path, fix));
  if (!(await stat(realPath)).isDirectory()) throw new ImportError(`${path} is not a folder. ${fix}`);
  return realPath;
}

async function detectSite(root: string, names: readonly string[]): Promise<Site> {
  if (names.some((name) => /^(_config\.(ya?ml|toml)|_posts)$/i.test(name)))
    return openJekyllSite(root, names);
  const settings = await readHugoSettings(root, names);
  if (settings) return openHugoSite(root, settings);
  return names.includes('_drafts') && !names.some((name) => markdownExtension.test(name))
    ? openJekyllSite(root, names)
    : openMarkdownFolder(root);
}

/** Suggests importing the site that contains this folder, because only its settings give the old URLs. */
async function suggestParentSite(root: string): Promise<string | undefined> {
  for (const parent of [dirname(root), dirname(dirname(root))]) {
    const names = await readdir(parent).catch(() => []);
    if (names.some((name) => /^(hugo\.(toml|ya?ml|json)|config\.toml|_config\.ya?ml)$/i.test(name)))
      return `This folder seems to be part of the site in ${parent}. Import that to keep the old URLs.`;
  }
  return undefined;
}

async function openFolder(path: string, root: string, options: ImportOptions): Promise<Source> {
  const site = await detectSite(root, await readdir(root).catch(throwPathError(path, supportedSourcesHint)));
  if (site.posts.length === 0 && site.skipped.length === 0)
    throw new ImportError(`${path} holds no posts. ${supportedSourcesHint}`);
  checkPostCount(path, site.posts.length);
  const advice = site.hasPermalinks ? undefined : await suggestParentSite(root);
  const count = site.posts.length + site.skipped.length;
  return { kind: site.kind, advice, count, entries: readSite(site, options) };
}

async function openFile(path: string, realPath: string, options: ImportOptions): Promise<Source> {
  const wrongKindError = (kind: string): ImportError =>
    new ImportError(
      `${path} is ${kind}. ${kind.endsWith('archive') ? 'Unpack it and import what it holds.' : supportedSourcesHint}`,
    );
  const bytes = await readFile(realPath).catch(throwPathError(path, supportedSourcesHint));
  const kind = detectBinaryKind(bytes);
  if (kind) throw wrongKindError(kind);
  const text = normalizeNewlines(decodeText(bytes));
  const [firstCharacter] = text.trimStart();
  if (firstCharacter === undefined) throw wrongKindError('empty');
  if (markdownExtension.test(realPath)) {
    const site = openMarkdownFile(realPath);
    return { kind: site.kind, count: 1, entries: readSite(site, options) };
  }
  if (firstCharacter === '<') {
    if (!/<wp:wxr_version|wordpress\.org\/export\//i.test(text.slice(0, 20_000)))
      throw wrongKindError(detectMarkupKind(text));
    return openWordPressExport(realPath, text, options);
  }
  if (!/^\s*(\{|\[\s*[[{"\d\]])/.test(text)) throw wrongKindError('a text file of another kind');
  const source = openGhostExport(realPath, text, options);
  if (!source) throw wrongKindError('JSON, but not a Ghost export');
  return source;
}

/**
 * Detects the kind of blog at a path and opens it. Every `ImportError` is thrown here, before the first entry
 * is read, so that a failed import has stored nothing.
 */
export async function openSource(path: string, given: ImportOptions): Promise<Source> {
  const realPath = await realpath(path).catch(throwPathError(path, supportedSourcesHint));
  const mediaDir = given.mediaDir === undefined ? undefined : await resolveMediaDir(given.mediaDir);
  const options = { ...given, mediaDir };
  const stats = await stat(realPath);
  if (stats.isDirectory()) return openFolder(path, realPath, options);
  if (!stats.isFile()) throw new ImportError(`${path} is not a regular file. ${supportedSourcesHint}`);
  if (stats.size > maxExportBytes) throw new ImportError(`${path} is over 500 MB. Export the blog in parts.`);
  try {
    return await openFile(path, realPath, options);
  } catch (error) {
    if (!(error instanceof UnreadablePostError)) throw error;
    throw new ImportError(`${path} is cut off or broken at line ${error.line}. Export the blog again.`);
  }
}
