import { basename, dirname } from 'node:path';
import { isExported } from './export-format';
import { Fields } from '../fields';
import { translateLiquid } from '../jekyll/liquid';
import { pathOf } from '../url-paths';
import { nameOf, splitDatedName } from '../static-site/post-fields';
import { translateShortcodes } from '../hugo/shortcodes';
import { notMarkdown, type Site } from '../static-site/site';
import { listFiles, markdownName, otherMarkupName, peekPage, projectNotes } from '../static-site/site-files';

const notContent = /^(themes|layouts|archetypes|public|dist|build|vendor|_site|_layouts|_includes)$/;
const usualPages = /^(_?index|about|contact|privacy|terms|404|search|archives?)$/i;

function looseSite(root: string, posts: string[]): Site {
  return {
    kind: 'Markdown folder',
    keyPrefix: 'markdown',
    places: { root, served: ['static', 'assets', 'public'] },
    posts,
    skipped: [],
    isPage: (file, fields) =>
      [fields.text('type'), fields.text('layout')].includes('page') ||
      /(^|\/)_index\.\w+$/.test(file) ||
      (usualPages.test(nameOf(file)) && fields.get('date') === undefined),
    paths: ({ fields }) =>
      fields
        .texts('url', 'permalink')
        .filter((url) => !url.includes('/:'))
        .map(pathOf),
    aliases: ({ fields }) =>
      [...fields.texts('aliases'), ...fields.texts('redirect_from')]
        .filter((url) => url.includes('/'))
        .map(pathOf),
    // The files may have been taken out of either kind of site.
    translate: (template) =>
      /\{\{[<%]/.test(template.text) ? translateShortcodes(template) : translateLiquid(template, ''),
  };
}

export async function markdownFolder(root: string): Promise<Site> {
  const { files, skipped } = await listFiles(root, '', notContent);
  const posts: string[] = [];
  for (const file of files.filter((name) => markdownName.test(name))) {
    // A post may have the slug "security" or "changelog".
    const page = projectNotes.test(file) ? await peekPage(root, file) : undefined;
    if (!projectNotes.test(file) || (page && (isExported(page) || page.fields.get('date')))) posts.push(file);
  }
  const unread = files
    .filter((file) => otherMarkupName.test(file) && !projectNotes.test(file))
    .map(notMarkdown);
  return { ...looseSite(root, posts), skipped: [...skipped, ...unread] };
}

export function markdownFile(path: string): Site {
  const [root, file] = [dirname(path), basename(path)];
  const site = { ...looseSite(root, [file]), kind: 'Markdown file', isPage: () => false };
  if (nameOf(file).toLowerCase() !== 'index') return site;
  // Every page bundle's file has this name, so only its folder tells it from the others.
  const { day, rest } = splitDatedName(basename(root));
  return {
    ...site,
    keyPrefix: `markdown:${basename(root)}`,
    defaults: () => new Fields({ slug: rest, created: day }),
  };
}
