import { percentDecode } from '@postern/contracts/site-paths';
import { dirname, join, sep } from 'node:path';
import { trimMarkdown } from '@postern/contracts/text';
import { linkBareUrls } from '../content/bare-urls';
import { reportDamage } from '../content/damage';
import { addHardBreaks } from '../content/hard-breaks';
import { htmlToMarkdown } from '../content/html-to-markdown';
import { createAssetFinder, type AssetKind, type AssetResult } from '../content/asset-finder';
import { escapeLinkUrl, maskMarkdownCode } from '../content/markdown-code';
import { rewriteAssets } from '../content/rewrite-assets';
import { isScheduled } from '../dates';
import { readOrSkip } from '../errors';
import { checkPostSize } from '../limits';
import { createLineFinder, quoteForReport, type AddNote, type Report } from '../lines';
import { isExported, readExportedPost } from '../markdown/export-format';
import type { SourceEntry, ImportOptions, Remark } from '../source';
import { escapePathDelimiters } from '../url-paths';
import { cleanMarkdown, removeComments } from './clean-markdown';
import { fromMdx } from './mdx';
import { getPostName, readPostFields } from './post-fields';
import { keyPrefixes, skippedPage, type Site } from './site';
import { markdownExtension, readPage, tryReadPage } from './site-files';

function convertMarkdown(site: Site, text: string, report: Report): string {
  // Comments go first, because rewriting the text inside one could take its ending away.
  const cleaned = cleanMarkdown(site.toCommonMark?.(removeComments(text, report)) ?? text, report);
  const linked = site.linksBareUrls ? linkBareUrls(cleaned) : cleaned;
  return site.hasHardWraps ? addHardBreaks(linked) : linked;
}

/** Reads the posts of a Hugo site, a Jekyll site or a Markdown folder, and then lists the skipped files. */
export async function* readSite(site: Site, options: ImportOptions): AsyncGenerator<SourceEntry> {
  const { root } = site.assetLocations;
  const findAsset = createAssetFinder(site.assetLocations, options);
  const oldUrlsByFile = new Map<string, string | undefined>();

  const keyOf = (file: string): string => `${site.keyPrefix}:${file.normalize()}`;
  const ownKeys = new Set(site.posts.map(keyOf));

  function otherKeysOf(file: string): string[] {
    const parts = join(root, file).normalize().split(sep).slice(-8);
    return parts
      .flatMap((_part, at) => keyPrefixes.map((prefix) => `${prefix}:${parts.slice(at).join('/')}`))
      .filter((key) => !ownKeys.has(key));
  }

  /** A link to another post uses its old URL, because that redirects to whichever slug the post gets. */
  async function findOldUrl(reference: string, from: string): Promise<string | undefined> {
    const target = site.findLinkTarget?.(reference, from);
    if (!target || 'url' in target) return target && escapeLinkUrl(target.url);
    if (!oldUrlsByFile.has(target.file)) {
      const page = await tryReadPage(root, target.file);
      const [path] = page
        ? site.paths(readPostFields(site, target.file, page, options.timeZone, () => undefined))
        : [];
      oldUrlsByFile.set(target.file, path && escapeLinkUrl(escapePathDelimiters(path)));
    }
    return oldUrlsByFile.get(target.file);
  }

  async function readPost(file: string): Promise<SourceEntry> {
    const page = await readPage(root, file);
    const remarks: Remark[] = [];
    const note: AddNote = (message, line) => void remarks.push({ file, line, message });
    const folder = dirname(join(root, file));
    // Hugo serves a post from a folder of its name, and relative paths start there.
    const baseFolders = [folder, join(folder, getPostName(file))];
    // Some Jekyll themes let a post name the folder of its images.
    const themeImageFolders = page.fields.texts('media_subpath', 'img_path').map((path) => join(root, path));
    const find = (url: string, kind: AssetKind = 'image'): Promise<AssetResult> =>
      findAsset(url, kind, [...themeImageFolders, ...baseFolders]);
    if (isExported(page)) {
      const post = await readExportedPost(page, getPostName(file), find, note);
      checkPostSize(post.content);
      return { post: { ...post, file, remarks } };
    }
    const post = readPostFields(site, file, page, options.timeZone, note);
    const isPage = [post.fields.text('type'), post.fields.text('layout')].includes('page');
    if (site.isPage?.(file, post.fields) ?? isPage) return { skipped: skippedPage(file) };

    const isHtml = !markdownExtension.test(file);
    const text = await site.translate({
      text: /\.mdx$/i.test(file) ? fromMdx(post.body, page.bodyLine) : post.body,
      firstLine: page.bodyLine,
      isHtml,
      note,
      findOldUrl: (reference) => findOldUrl(reference, file),
    });
    if (!isHtml) checkPostSize(text);
    const lineOf = createLineFinder(page.body, page.bodyLine);
    const report: Report = (message, piece) => note(message, lineOf(piece));
    const markdown = isHtml ? htmlToMarkdown(text, report) : convertMarkdown(site, text, report);
    checkPostSize(markdown);
    const paths = site.paths(post);
    const content = await rewriteAssets(markdown, {
      find,
      report: (message, url) => report(message, percentDecode(url.slice(url.lastIndexOf('/') + 1))),
      isDraft: post.isDraft || isScheduled(post.publishedAt),
      oldPath: paths[0] && escapePathDelimiters(paths[0]),
    });
    const proseLineOf = createLineFinder(page.body, page.bodyLine, maskMarkdownCode(page.body));
    reportDamage(content, page.body, remarks, (message, piece) => note(message, proseLineOf(piece)));
    const cover =
      post.fields.text('image', 'cover', 'featuredImage') ?? post.fields.group('cover').text('image');
    if (cover && !page.body.includes(cover))
      note(`The cover image ${quoteForReport(cover)} is not in the text and stays out.`);
    const { title, slug, description, author, tags, publishedAt, isDraft } = post;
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
        description,
        author,
        tags,
        publishedAt,
        isDraft,
        oldPaths,
        remarks,
        content: trimMarkdown(content),
      },
    };
  }

  // Posts that were under /blog come first, so that no other takes a slug that is their old URL.
  const importOrder = (file: string): number => Number(!/(^|\/)blog\//.test(file));
  for (const file of site.posts.toSorted((a, b) => importOrder(a) - importOrder(b)))
    yield await readOrSkip({ file }, () => readPost(file));
  for (const skipped of site.skipped) yield { skipped };
}
