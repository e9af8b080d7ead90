import { basename, dirname } from 'node:path';
import { createAssetFinder } from '../content/asset-finder';
import { decodeEntities } from '../content/markdown-code';
import { rewriteAssets } from '../content/rewrite-assets';
import { parsePostDate } from '../dates';
import { readOrSkip, UnreadablePostError } from '../errors';
import { removeDuplicateNames } from '../fields';
import { checkPostCount, checkPostSize, checkSourceSize } from '../limits';
import { createLineFinder, quoteForReport, type AddNote } from '../lines';
import type { SourceEntry, ImportOptions, Remark, Source } from '../source';
import { percentDecode, toBasePath, toDecodedPath } from '../url-paths';
import { convertWordPressContent } from './content';
import { extractFootnotes } from './footnotes';
import { parseWxr, type WxrRecord } from './wxr';

/** WordPress stores its own data as items of these types. They are left out without a remark. */
const internalPostTypes =
  /^(attachment|revision|nav_menu_item|custom_css|customize_changeset|oembed_cache|wp_.*|acf-.*)$/;

const valueOf = (record: WxrRecord, name: string): string => record.values.get(name)?.text.trim() ?? '';
const typeOf = (item: WxrRecord): string => valueOf(item, 'wp:post_type').toLowerCase() || 'post';

function listOldPaths(item: WxrRecord, slug: string, basePath: string): string[] {
  const link = valueOf(item, 'link');
  const id = valueOf(item, 'wp:post_id');
  const path = link === '' || link.includes('?') ? undefined : toDecodedPath(link);
  const slugStart = slug && path ? path.lastIndexOf(slug) : -1;
  const earlierPaths = item.meta.flatMap(({ key, value: oldSlug }) =>
    key === '_wp_old_slug' && oldSlug && path && slugStart !== -1
      ? path.slice(0, slugStart) + percentDecode(oldSlug) + path.slice(slugStart + slug.length)
      : [],
  );
  return [
    ...new Set([
      ...(path ? [path] : []),
      ...earlierPaths,
      ...(id ? [`/?p=${id}`, `${basePath}/?p=${id}`] : []),
    ]),
  ];
}

function parseItemDate(item: WxrRecord, zone: string): ReturnType<typeof parsePostDate> | undefined {
  // A draft's time in UTC is all zeros.
  const readTime = (name: string): string => valueOf(item, name).replace(/^0000.*/, '');
  const utc = readTime('wp:post_date_gmt');
  const local = readTime('wp:post_date');
  const written = utc || local || valueOf(item, 'pubdate');
  return written ? parsePostDate(written, utc ? 'UTC' : zone, zone) : undefined;
}

export function openWordPressExport(path: string, xml: string, options: ImportOptions): Source {
  const file = basename(path);
  const records = parseWxr(xml);
  const findRecords = (name: string): WxrRecord[] => records.filter((record) => record.name === name);
  const items = findRecords('item').filter(
    (item) => !internalPostTypes.test(typeOf(item)) && valueOf(item, 'wp:status') !== 'auto-draft',
  );
  checkPostCount(file, items.filter((item) => typeOf(item) === 'post').length);
  const authors = new Map(
    findRecords('wp:author').map((author) => [
      valueOf(author, 'wp:author_login'),
      valueOf(author, 'wp:author_display_name'),
    ]),
  );
  const siteUrl = (findRecords('wp:base_blog_url')[0] ?? findRecords('link')[0])?.text;
  const findAsset = createAssetFinder(
    {
      root: dirname(path),
      siteUrl,
      uploadUrlPattern: /\/wp-content\/uploads\/|\.files\.wordpress\.com\//,
      alternativePaths: (image) =>
        ['', '-scaled'].map((suffix) => image.replace(/-(\d+x\d+|scaled)(?=\.\w+$)/, suffix)),
    },
    options,
  );

  async function read(item: WxrRecord, title: string): Promise<SourceEntry> {
    const status = valueOf(item, 'wp:status').toLowerCase();
    if (typeOf(item) !== 'post')
      throw new UnreadablePostError(`It is a ${quoteForReport(typeOf(item))}, not a post.`);
    if (status === 'trash') throw new UnreadablePostError('The post is in the trash.');
    const remarks: Remark[] = [];
    const note: AddNote = (message, line = item.line) => void remarks.push({ file, line, message });
    const { text, line } = item.values.get('content:encoded') ?? { text: '', line: item.line };
    checkSourceSize(text.length);
    const lineOf = createLineFinder(text, line);
    const report = (message: string, piece: string): void => note(message, lineOf(piece));
    const { html, notes } = extractFootnotes(text, item.meta.find(({ key }) => key === 'footnotes')?.value);
    const markdown = convertWordPressContent(html, report) + notes;
    checkPostSize(markdown);
    const content = (await rewriteAssets(markdown, findAsset, report)).trim();
    if (item.meta.some(({ key }) => key === '_thumbnail_id'))
      note('The cover image is not in the text and stays out.');

    const date = parseItemDate(item, options.timeZone);
    const hasBadDate = date !== undefined && 'problem' in date;
    if (hasBadDate) note(date.problem);
    const isHidden = status === 'private' || valueOf(item, 'wp:post_password') !== '';
    if (isHidden) note('The post was private or had a password, so it is a draft.');
    const hasUrl = ['publish', 'future', 'private'].includes(status);
    const slug = percentDecode(valueOf(item, 'wp:post_name'));
    const login = valueOf(item, 'dc:creator');
    const terms = item.terms.filter(({ domain }) =>
      ['category', 'post_tag', 'tag'].includes(domain ?? 'category'),
    );
    return {
      post: {
        key: `wordpress:${valueOf(item, 'wp:post_id') || slug}:${valueOf(item, 'guid')}`,
        file,
        line: item.line,
        title,
        slug,
        content,
        author: decodeEntities(authors.get(login) || login) || undefined,
        tags: removeDuplicateNames(terms.map(({ name }) => decodeEntities(name))).filter(
          (tag) => tag !== 'Uncategorized',
        ),
        publishedAt: hasBadDate ? undefined : date?.instant,
        isDraft: !hasUrl || isHidden || hasBadDate,
        oldPaths: hasUrl ? listOldPaths(item, slug, toBasePath(siteUrl)) : [],
        remarks,
      },
    };
  }

  async function* entries(): AsyncGenerator<SourceEntry> {
    for (const item of items) {
      const title = decodeEntities(valueOf(item, 'title'));
      yield await readOrSkip({ file, line: item.line, title: quoteForReport(title) }, () =>
        read(item, title),
      );
    }
  }
  return { kind: 'WordPress export', entries: entries() };
}
