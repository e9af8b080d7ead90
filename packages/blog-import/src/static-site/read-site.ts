import { dirname, join, sep } from 'node:path';
import { withUrlsLinked } from '../content/bare-urls';
import { isExported, readExported } from '../markdown/export-format';
import { htmlToMarkdown } from '../content/html-to-markdown';
import { imageFinder, type ImageResult } from '../content/image-finder';
import { checkPostSize, readOrSkip } from '../limits';
import { lineFinder, quoted, type Note } from '../lines';
import { destination, fenced } from '../content/markdown-code';
import { urlPathOf } from '../url-paths';
import { nameOf, postFields } from './post-fields';
import { rewriteImages } from '../content/rewrite-images';
import { keyPrefixes, notAPost, type Site } from './site';
import { markdownName, peekPage, readPage } from './site-files';
import type { SourceEntry, ImportOptions, Remark } from '../source';
import { tidy } from './clean-markdown';

export async function* readSite(site: Site, options: ImportOptions): AsyncGenerator<SourceEntry> {
  const { root } = site.places;
  const findImage = imageFinder(site.places, options);
  const urls = new Map<string, string | undefined>();

  const keyOf = (file: string): string => `${site.keyPrefix}:${file.normalize()}`;
  const ownKeys = new Set(site.posts.map(keyOf));

  function otherKeysOf(file: string): string[] {
    const parts = join(root, file).normalize().split(sep).slice(-8);
    return parts
      .flatMap((_part, at) => keyPrefixes.map((prefix) => `${prefix}:${parts.slice(at).join('/')}`))
      .filter((key) => !ownKeys.has(key));
  }

  /** A link keeps the old URL, which redirects to whatever slug the post ends up with. */
  async function urlOf(reference: string, from: string): Promise<string | undefined> {
    const target = site.locate?.(reference, from);
    if (!target || 'url' in target) return target && destination(target.url);
    if (!urls.has(target.file)) {
      const page = await peekPage(root, target.file);
      const [path] = page
        ? site.paths(postFields(site, target.file, page, options.timeZone, () => undefined))
        : [];
      urls.set(target.file, path && destination(urlPathOf(path)));
    }
    return urls.get(target.file);
  }

  async function read(file: string): Promise<SourceEntry> {
    const page = await readPage(root, file);
    const remarks: Remark[] = [];
    const note: Note = (message, line) => void remarks.push({ file, line, message });
    const folder = dirname(join(root, file));
    // Hugo serves a post from a folder of its name, and relative paths start there.
    const beside = [folder, join(folder, nameOf(file))];
    // Some Jekyll themes let a post name the folder of its images.
    const own = page.fields.texts('media_subpath', 'img_path').map((path) => join(root, path));
    const find = (url: string): Promise<ImageResult> => findImage(url, [...own, ...beside]);
    if (isExported(page)) {
      const post = await readExported(page, nameOf(file), find, note);
      checkPostSize(post.content);
      return { post: { ...post, file, remarks } };
    }
    const post = postFields(site, file, page, options.timeZone, note);
    const isPage = [post.fields.text('type'), post.fields.text('layout')].includes('page');
    if (site.isPage?.(file, post.fields) ?? isPage) return { skipped: notAPost(file) };

    const isHtml = !markdownName.test(file);
    const text = await site.translate({
      text: post.body,
      firstLine: page.bodyLine,
      isHtml,
      note,
      urlOf: (reference) => urlOf(reference, file),
    });
    if (!isHtml) checkPostSize(text);
    const lineOf = lineFinder(page.body, page.bodyLine);
    const tidied = isHtml
      ? htmlToMarkdown(text)
      : tidy(text, (message, piece) => note(message, lineOf(piece)));
    const markdown = site.linksBareUrls && !isHtml ? withUrlsLinked(tidied) : tidied;
    checkPostSize(markdown);
    const report = (message: string, url: string): void =>
      note(message, lineOf(url.slice(url.lastIndexOf('/') + 1)));
    const paths = site.paths(post);
    const content = await rewriteImages(markdown, find, report, paths[0] && urlPathOf(paths[0]));
    const cover =
      post.fields.text('image', 'cover', 'featuredImage') ?? post.fields.group('cover').text('image');
    if (cover && !page.body.includes(cover))
      note(`The cover image ${quoted(cover)} is not in the text and stays out.`);
    const { title, slug, author, tags, publishedAt, isDraft } = post;
    const oldPaths = [...new Set([...(post.wasDraft ? [] : paths), ...site.aliases(post)])];
    if (site.hasPermalinks && !post.wasDraft && paths.length === 0)
      note(
        'Its old URL cannot be worked out from the permalink setting. Add it to `aliases`, and import again.',
      );
    return {
      post: {
        key: keyOf(file),
        otherKeys: otherKeysOf(file),
        file,
        title,
        slug,
        author,
        tags,
        publishedAt,
        isDraft,
        oldPaths,
        remarks,
        content: trimmed(content),
      },
    };
  }

  // Posts that were under /blog come first, so that no other takes a slug that is their old URL.
  const isLater = (file: string): number => Number(!/(^|\/)blog\//.test(file));
  for (const file of site.posts.toSorted((a, b) => isLater(a) - isLater(b)))
    yield await readOrSkip({ file }, () => read(file));
  for (const skipped of site.skipped) yield { skipped };
}

/** Posts are stored trimmed, and an indented block of code at the very start would lose its first indent. */
function trimmed(markdown: string): string {
  const text = markdown.replace(/^\s*\n/, '').trimEnd();
  const [block] = /^(?: {4}|\t).*(?:\n+(?: {4}|\t).*)*/.exec(text) ?? [];
  return block ? fenced(block.replace(/^( {4}|\t)/gm, ''), '') + text.slice(block.length) : text.trim();
}
