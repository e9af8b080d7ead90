import { percentDecode } from '@postern/contracts/site-paths';
import { basename, dirname } from 'node:path';
import { createAssetFinder } from '../content/asset-finder';
import { reportDamage } from '../content/damage';
import { applyEdits } from '../content/edits';
import { findElements, harmlessTags, isExploit } from '../content/html-elements';
import { formatFootnotes } from '../content/html-to-markdown';
import { decodeEntities, maskHtmlCode } from '../content/markdown-code';
import { rewriteAssets } from '../content/rewrite-assets';
import { removeUnseenHtml } from '../content/unseen-html';
import { isScheduled, parsePostDate } from '../dates';
import { readOrSkip, UnreadablePostError } from '../errors';
import { removeDuplicateNames } from '../fields';
import { checkPostCount, checkPostSize, checkSourceSize } from '../limits';
import { createLineFinder, quoteForReport, type Report } from '../lines';
import type { SourceEntry, ImportOptions, Remark, Source } from '../source';
import { toBasePath, toDecodedPath } from '../url-paths';
import { convertWordPressContent } from './content';
import { extractFootnotes } from './footnotes';
import { isForMembers, removeGatedText } from './gated-text';
import { findMembershipPlugin } from './membership';
import { parseWxr, type WxrRecord } from './wxr';

/** WordPress stores its own data as items of these types. They are left out without a remark. */
const internalPostTypes =
  /^(attachment|revision|nav_menu_item|custom_css|customize_changeset|oembed_cache|guest-author|wp_.*|acf-.*)$/;

const valueOf = (record: WxrRecord, name: string): string => record.values.get(name)?.text.trim() ?? '';
const typeOf = (item: WxrRecord): string => valueOf(item, 'wp:post_type').toLowerCase() || 'post';

function removeUnseenText(html: string, report: Report): string {
  return removeUnseenHtml(removeGatedText(html, report), maskHtmlCode, report).replace(
    /<!--[^]*?(?:-->|$)/g,
    '',
  );
}

/** WordPress shows a title as HTML. A tag that is not closed or not harmless is one that the title is about. */
function toPlainText(html: string): string {
  const tags = findElements(html).flatMap((element) => {
    const { name, open, close } = element;
    if (name === 'br') return [{ ...element, text: ' ' }];
    const isMarkup = open && close && harmlessTags.has(name) && !isExploit(element);
    return isMarkup ? [open, close].map((span) => ({ ...span, text: '' })) : [];
  });
  return decodeEntities(applyEdits(html, tags));
}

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
  checkPostCount(file, items.filter((item) => ['post', 'page'].includes(typeOf(item))).length);
  // The Co-Authors Plus plugin keeps an author who has no account as an item.
  const guests = findRecords('item').filter((item) => typeOf(item) === 'guest-author');
  const displayNames = new Map([
    ...guests.map(
      (guest) => [valueOf(guest, 'wp:post_name').replace(/^cap-/, ''), valueOf(guest, 'title')] as const,
    ),
    ...findRecords('wp:author').map(
      (author) => [valueOf(author, 'wp:author_login'), valueOf(author, 'wp:author_display_name')] as const,
    ),
  ]);
  const siteUrl = (findRecords('wp:base_blog_url')[0] ?? findRecords('link')[0])?.text;
  const membershipPlugin = findMembershipPlugin(records);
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

  async function convert(item: WxrRecord, remarks: Remark[], isDraft: boolean): Promise<string> {
    const { text, line } = item.values.get('content:encoded') ?? { text: '', line: item.line };
    checkSourceSize(text.length);
    const lineOf = createLineFinder(text, line);
    const report: Report = (message, piece) => void remarks.push({ file, line: lineOf(piece), message });
    const footnotes = item.meta.find(({ key }) => key === 'footnotes')?.value;
    const { html, notes } = extractFootnotes(removeGatedText(text, report), footnotes);
    const markdown = convertWordPressContent(html, report) + formatFootnotes(notes, report);
    checkPostSize(markdown);
    const content = (await rewriteAssets(markdown, { find: findAsset, report, isDraft })).trim();
    reportDamage(content, text, remarks, report);
    return content;
  }

  async function read(item: WxrRecord): Promise<SourceEntry> {
    const status = valueOf(item, 'wp:status').toLowerCase();
    const isPage = typeOf(item) === 'page';
    if (typeOf(item) !== 'post' && !isPage)
      throw new UnreadablePostError(`It is a ${quoteForReport(typeOf(item))}, not a post or a page.`);
    if (status === 'trash') throw new UnreadablePostError('The post is in the trash.');
    const remarks: Remark[] = [];
    const note = (message: string): void => void remarks.push({ file, line: item.line, message });

    const date = parseItemDate(item, options.timeZone);
    const hasBadDate = date !== undefined && 'problem' in date;
    if (hasBadDate) note(date.problem);
    const publishedAt = hasBadDate ? undefined : date?.instant;
    const isHidden = status === 'private' || valueOf(item, 'wp:post_password') !== '' || isForMembers(item);
    if (isHidden) note('The post was private, was for members or had a password, so it is a draft.');
    const hasUrl = ['publish', 'future', 'private'].includes(status);
    const seemsPublic = hasUrl && !isHidden && !hasBadDate && !isPage;
    const isHeld = seemsPublic && membershipPlugin !== undefined;
    if (isHeld) note(`${membershipPlugin} may have kept this post for members, so it is a draft.`);
    const isDraft = !seemsPublic || isHeld;
    const content = await convert(item, remarks, isDraft || isScheduled(publishedAt));
    if (item.meta.some(({ key }) => key === '_thumbnail_id'))
      note('The cover image is not in the text and stays out.');

    const slug = percentDecode(valueOf(item, 'wp:post_name'));
    const oldPaths = hasUrl ? listOldPaths(item, slug, toBasePath(siteUrl)) : [];
    const coauthors = item.terms.filter(({ domain }) => domain === 'author').map(({ name }) => name.trim());
    const logins = coauthors.length > 0 ? coauthors : [valueOf(item, 'dc:creator')];
    const terms = item.terms.filter(({ domain }) =>
      ['category', 'post_tag', 'tag'].includes(domain ?? 'category'),
    );
    return {
      post: {
        key: `wordpress:${valueOf(item, 'wp:post_id') || slug}:${valueOf(item, 'guid')}`,
        file,
        line: item.line,
        title: toPlainText(valueOf(item, 'title')),
        slug,
        content,
        description: toPlainText(removeUnseenText(valueOf(item, 'excerpt:encoded'), note)),
        pagePath: isPage
          ? (oldPaths.find((old) => !old.includes('?') && old !== '/') ?? `/${slug}`)
          : undefined,
        author:
          decodeEntities(logins.map((login) => displayNames.get(login) || login).join(', ')) || undefined,
        tags: removeDuplicateNames(terms.map(({ name }) => decodeEntities(name))).filter(
          (tag) => tag !== 'Uncategorized',
        ),
        publishedAt,
        isDraft,
        isHeld,
        oldPaths: isPage ? [] : oldPaths,
        remarks,
      },
    };
  }

  async function* entries(): AsyncGenerator<SourceEntry> {
    for (const item of items) {
      const title = decodeEntities(valueOf(item, 'title'));
      yield await readOrSkip({ file, line: item.line, title: quoteForReport(title) }, () => read(item));
    }
  }
  return { kind: 'WordPress export', membershipPlugin, count: items.length, entries: entries() };
}
