import { basename, dirname } from 'node:path';
import { trimMarkdown } from '@postern/contracts/text';
import { createAssetFinder } from '../content/asset-finder';
import { reportDamage } from '../content/damage';
import { rewriteAssets } from '../content/rewrite-assets';
import { isScheduled, parsePostDate } from '../dates';
import { readOrSkip, UnreadablePostError } from '../errors';
import { Fields, removeDuplicateNames } from '../fields';
import { checkPostCount, checkPostSize } from '../limits';
import { createLineFinder, quoteForReport } from '../lines';
import type { SourceEntry, ImportOptions, Remark, Source } from '../source';
import { parseData } from '../static-site/front-matter';
import { convertGhostContent } from './content';
import { createPermalinks, listLinked } from './permalinks';

const isPage = (post: Fields): boolean => post.text('type') === 'page' || post.flag('page') === true;

/** Returns undefined if the JSON is not a Ghost export. Keys, members, e-mail addresses and other settings than the permalinks are never read. */
export function openGhostExport(path: string, json: string, options: ImportOptions): Source | undefined {
  const top = new Fields(parseData(json, 'JSON', 'The export'));
  const data = (top.rows('db')[0] ?? top).group('data');
  if (!Array.isArray(data.get('posts'))) return undefined;
  const posts = data.rows('posts');
  const file = basename(path);
  checkPostCount(file, posts.length);
  const users = data.rows('users').filter((user) => user.text('id'));
  const userNames = new Map(users.map((user) => [user.text('id'), user.text('name')]));
  const authors = listLinked(data, 'author', 'name');
  const tags = listLinked(data, 'tag', 'name');
  const mailOnly = new Set(
    data.rows('posts_meta').flatMap((meta) => (meta.flag('email_only') ? meta.text('post_id') : [])),
  );
  const descriptions = new Map(
    data.rows('posts_meta').map((meta) => [meta.text('post_id'), meta.text('meta_description')]),
  );
  const listOldPaths = createPermalinks(data);
  const lineOf = createLineFinder(json, 1);
  const findAsset = createAssetFinder(
    {
      root: dirname(path),
      uploadUrlPattern: /\/content\/(images|files|media)\//,
      alternativePaths: (image) => [image.replace(/\/size\/w\d+(h\d+)?(\/format\/\w+)?\//, '/')],
    },
    options,
  );

  async function read(post: Fields, line: number): Promise<SourceEntry> {
    const id = post.text('id');
    const title = post.text('title') ?? '';
    const slug = post.text('slug') ?? '';
    if (!title && !slug) throw new UnreadablePostError('A post has neither title nor slug.');
    const remarks: Remark[] = [];
    const note = (message: string): void =>
      void remarks.push({ file, line, message: `"${quoteForReport(title)}": ${message}` });

    const written = post.text('published_at');
    // Ghost keeps every time in UTC.
    const date = written === undefined ? undefined : parsePostDate(written, 'UTC', options.timeZone);
    const hasBadDate = date !== undefined && 'problem' in date;
    if (hasBadDate) note(date.problem);
    const publishedAt = hasBadDate ? undefined : date?.instant;
    const status = post.text('status')?.toLowerCase() ?? '';
    const isMailOnly = status === 'sent' || mailOnly.has(id) || post.flag('email_only') === true;
    const hasUrl = ['published', 'scheduled'].includes(status) && !isMailOnly;
    const isPublic = (post.text('visibility') ?? 'public').toLowerCase() === 'public';
    if (isMailOnly) note('The post was only for mail, so it is a draft.');
    if (hasUrl && !isPublic) note('The post was for members only, so it is a draft.');
    const isDraft = !hasUrl || !isPublic || hasBadDate || isPage(post);

    const { markdown, source } = convertGhostContent(post, note);
    checkPostSize(markdown);
    const context = { find: findAsset, report: note, isDraft: isDraft || isScheduled(publishedAt) };
    const content = trimMarkdown(await rewriteAssets(markdown, context));
    reportDamage(content, source, remarks, note);
    const cover = post.text('feature_image', 'image')?.replace('__GHOST_URL__', '');
    if (cover) note(`The cover image ${quoteForReport(cover)} is not in the text and stays out.`);
    return {
      post: {
        key: `ghost:${post.text('uuid') ?? `${id ?? ''}:${slug || title}`}`,
        file,
        line,
        title,
        slug,
        content,
        description: post.text('custom_excerpt', 'meta_description') ?? descriptions.get(id),
        pagePath: isPage(post) ? `/${slug}` : undefined,
        author: authors.get(id)?.join(', ') ?? userNames.get(post.text('author_id')),
        // A tag that starts with # is internal in Ghost, so readers never saw it.
        tags: removeDuplicateNames(tags.get(id) ?? []).filter((tag) => !tag.startsWith('#')),
        publishedAt,
        isDraft,
        oldPaths: hasUrl && slug && !isPage(post) ? listOldPaths(post, publishedAt) : [],
        remarks,
      },
    };
  }

  async function* entries(): AsyncGenerator<SourceEntry> {
    for (const post of posts) {
      const line = lineOf(JSON.stringify(post.get('uuid', 'slug', 'title') ?? ''));
      yield await readOrSkip({ file, line, title: quoteForReport(post.text('title') ?? '') }, () =>
        read(post, line),
      );
    }
  }
  return { kind: 'Ghost export', count: posts.length, entries: entries() };
}
