import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { errorCode, ImportError } from './errors';
import { decodeText } from '@postern/contracts/decode-text';
import { binaryKind, markupKind } from './file-kind';
import { parseData } from './static-site/front-matter';
import { ghostExport } from './ghost/ghost';
import { hugoSite } from './hugo/hugo';
import { hugoSettings } from './hugo/settings';
import { jekyllSite } from './jekyll/jekyll';
import { cannotRead, checkPostCount, Unreadable } from './limits';
import { withLineFeeds } from './lines';
import { markdownFile, markdownFolder } from './markdown/markdown-folder';
import { readSite } from './static-site/read-site';
import type { Site } from './static-site/site';
import { markdownName } from './static-site/site-files';
import type { ImportOptions, Source } from './source';
import { wordpressExport } from './wordpress/wordpress';

const whatToGive =
  'Name a Hugo or Jekyll site, a folder of Markdown, a Ghost JSON export or a WordPress export.';

/** Just under the longest string that Node can hold. */
const maxExportBytes = 500 * 1024 * 1024;

function unreachable(path: string, fix: string): (error: unknown) => never {
  return (error) => {
    const isMissing = ['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '');
    throw new ImportError(`${path} ${isMissing ? `does not exist. ${fix}` : cannotRead(error)}`);
  };
}

async function realMediaDir(path: string): Promise<string> {
  const fix = "Give --media the old blog's uploads folder.";
  const real = await realpath(path).catch(unreachable(path, fix));
  if (!(await stat(real)).isDirectory()) throw new ImportError(`${path} is not a folder. ${fix}`);
  return real;
}

async function siteIn(root: string, names: readonly string[]): Promise<Site> {
  if (names.some((name) => /^(_config\.(ya?ml|toml)|_posts)$/i.test(name))) return jekyllSite(root, names);
  const settings = await hugoSettings(root, names);
  if (settings) return hugoSite(root, settings);
  return names.includes('_drafts') && !names.some((name) => markdownName.test(name))
    ? jekyllSite(root, names)
    : markdownFolder(root);
}

/** Only a site's settings say where its posts were served. */
async function adviceFor(root: string): Promise<string | undefined> {
  for (const above of [dirname(root), dirname(dirname(root))]) {
    const names = await readdir(above).catch(() => []);
    if (names.some((name) => /^(hugo\.(toml|ya?ml|json)|config\.toml|_config\.ya?ml)$/i.test(name)))
      return `This folder seems to be part of the site in ${above}. Import that to keep the old URLs.`;
  }
  return undefined;
}

async function openFolder(path: string, root: string, options: ImportOptions): Promise<Source> {
  const site = await siteIn(root, await readdir(root).catch(unreachable(path, whatToGive)));
  if (site.posts.length === 0 && site.skipped.length === 0)
    throw new ImportError(`${path} holds no posts. ${whatToGive}`);
  checkPostCount(path, site.posts.length);
  const advice = site.hasPermalinks ? undefined : await adviceFor(root);
  return { kind: site.kind, advice, entries: readSite(site, options) };
}

async function openFile(path: string, real: string, options: ImportOptions): Promise<Source> {
  const wrong = (kind: string): ImportError =>
    new ImportError(
      `${path} is ${kind}. ${kind.endsWith('archive') ? 'Unpack it and import what it holds.' : whatToGive}`,
    );
  const bytes = await readFile(real).catch(unreachable(path, whatToGive));
  const kind = binaryKind(bytes);
  if (kind) throw wrong(kind);
  const text = withLineFeeds(decodeText(bytes));
  const [first] = text.trimStart();
  if (first === undefined) throw wrong('empty');
  if (markdownName.test(real)) {
    const site = markdownFile(real);
    return { kind: site.kind, entries: readSite(site, options) };
  }
  if (first === '<') {
    if (!/<wp:wxr_version|wordpress\.org\/export\//i.test(text.slice(0, 20_000)))
      throw wrong(markupKind(text));
    return wordpressExport(real, text, options);
  }
  if (!/^\s*(\{|\[\s*[[{"\d\]])/.test(text)) throw wrong('a text file of another kind');
  const source = ghostExport(real, parseData(text, 'JSON', 'The export'), options);
  if (!source) throw wrong('JSON, but not a Ghost export');
  return source;
}

/** Whatever would stop the whole import is found here, before the first entry. */
export async function openSource(path: string, given: ImportOptions): Promise<Source> {
  const real = await realpath(path).catch(unreachable(path, whatToGive));
  const options: ImportOptions = {
    timeZone: given.timeZone,
    mediaDir: given.mediaDir === undefined ? undefined : await realMediaDir(given.mediaDir),
    storeImage: (bytes) => given.storeImage(bytes),
  };
  const stats = await stat(real);
  if (stats.isDirectory()) return openFolder(path, real, options);
  if (!stats.isFile()) throw new ImportError(`${path} is not a regular file. ${whatToGive}`);
  if (stats.size > maxExportBytes) throw new ImportError(`${path} is over 500 MB. Export the blog in parts.`);
  try {
    return await openFile(path, real, options);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new ImportError(`${path} is cut off or broken at line ${error.line}. Export the blog again.`);
  }
}
