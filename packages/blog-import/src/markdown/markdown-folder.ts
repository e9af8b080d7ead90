import { basename, dirname } from 'node:path';
import { Fields } from '../fields';
import { translateShortcodes } from '../hugo/shortcodes';
import { translateLiquid } from '../jekyll/liquid';
import { getPostName, splitDatedName } from '../static-site/post-fields';
import { skippedFormat, type Site } from '../static-site/site';
import {
  listFiles,
  markdownExtension,
  projectDocumentName,
  tryReadPage,
  unsupportedExtension,
} from '../static-site/site-files';
import { toDecodedPath } from '../url-paths';
import { isExported } from './export-format';

const ignoredFolders = /^(themes|layouts|archetypes|public|dist|build|vendor|_site|_layouts|_includes)$/;
const commonPageNames = /^(_?index|about|contact|privacy|terms|404|search|archives?)$/i;

function createPlainSite(root: string, posts: string[]): Site {
  return {
    kind: 'Markdown folder',
    keyPrefix: 'markdown',
    assetLocations: { root, staticFolders: ['static', 'assets', 'public'] },
    posts,
    skipped: [],
    isPage: (file, fields) =>
      [fields.text('type'), fields.text('layout')].includes('page') ||
      /(^|\/)_index\.\w+$/.test(file) ||
      (commonPageNames.test(getPostName(file)) && fields.get('date') === undefined),
    paths: ({ fields }) =>
      fields
        .texts('url', 'permalink')
        .filter((url) => !url.includes('/:'))
        .map(toDecodedPath),
    aliases: ({ fields }) =>
      [...fields.texts('aliases'), ...fields.texts('redirect_from')]
        .filter((url) => url.includes('/'))
        .map(toDecodedPath),
    // The files may have been copied from a Hugo site or from a Jekyll site.
    translate: (template) =>
      /\{\{[<%]/.test(template.text) ? translateShortcodes(template) : translateLiquid(template, ''),
  };
}

export async function openMarkdownFolder(root: string): Promise<Site> {
  const { files, skipped } = await listFiles(root, '', ignoredFolders);
  const posts: string[] = [];
  for (const file of files.filter((name) => markdownExtension.test(name))) {
    // A file named like SECURITY.md or CHANGELOG.md is still a post if it has a date or was exported.
    const page = projectDocumentName.test(file) ? await tryReadPage(root, file) : undefined;
    if (!projectDocumentName.test(file) || (page && (isExported(page) || page.fields.get('date'))))
      posts.push(file);
  }
  const unsupported = files
    .filter((file) => unsupportedExtension.test(file) && !projectDocumentName.test(file))
    .map(skippedFormat);
  return { ...createPlainSite(root, posts), skipped: [...skipped, ...unsupported] };
}

export function openMarkdownFile(path: string): Site {
  const root = dirname(path);
  const file = basename(path);
  const site = { ...createPlainSite(root, [file]), kind: 'Markdown file', isPage: () => false };
  if (getPostName(file).toLowerCase() !== 'index') return site;
  // Every page bundle's file is named `index`, so the folder's name identifies the post.
  const { day, rest } = splitDatedName(basename(root));
  return {
    ...site,
    keyPrefix: `markdown:${basename(root)}`,
    defaults: () => new Fields({ slug: rest, created: day }),
  };
}
