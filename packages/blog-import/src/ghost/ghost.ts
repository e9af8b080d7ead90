import { basename, dirname } from 'node:path';
import { trimMarkdown } from '@postern/contracts/text';
import { createAssetFinder } from '../content/asset-finder';
import { rewriteAssets } from '../content/rewrite-assets';
import { parsePostDate } from '../dates';
import { readOrSkip, UnreadablePostError } from '../errors';
import { Fields, removeDuplicateNames } from '../fields';
import { checkPostCount, checkPostSize } from '../limits';
import { quoteForReport } from '../lines';
import type { SourceEntry, ImportOptions, Remark, Source } from '../source';
import { convertGhostContent } from './content';

function namesById(rows: readonly Fields[]): Map<string | undefined, string | undefined> {
  return new Map(rows.filter((row) => row.text('id')).map((row) => [row.text('id'), row.text('name')]));
}

/** Groups the names that a join table, such as `posts_tags`, links to each post id. */
function namesByPost(
  links: Fields[],
  column: string,
  names: ReturnType<typeof namesById>,
): Map<string | undefined, string[]> {
  const result = new Map<string | undefined, string[]>();
  const order = (link: Fields): number => Number(link.text('sort_order') ?? 0);
  for (const link of links.sort((a, b) => order(a) - order(b))) {
    const post = link.text('post_id');
    const name = names.get(link.text(column));
    if (post && name) result.set(post, [...(result.get(post) ?? []), name]);
  }
  return result;
}

const isPage = (post: Fields): boolean => post.text('type') === 'page' || post.flag('page') === true;

/** Returns undefined if the JSON is not a Ghost export. Settings, keys, members and e-mail addresses are never read. */
export function openGhostExport(path: string, json: unknown, options: ImportOptions): Source | undefined {
  const top = new Fields(json);
  const data = (top.rows('db')[0] ?? top).group('data');
  if (!Array.isArray(data.get('posts'))) return undefined;
  const posts = data.rows('posts');
  const file = basename(path);
  checkPostCount(file, posts.filter((post) => !isPage(post)).length);
  const users = namesById(data.rows('users'));
  const authors = namesByPost(data.rows('posts_authors'), 'author_id', users);
  const tags = namesByPost(data.rows('posts_tags'), 'tag_id', namesById(data.rows('tags')));
  const findAsset = createAssetFinder(
    {
      root: dirname(path),
      uploadUrlPattern: /\/content\/images\//,
      alternativePaths: (image) => [image.replace(/\/size\/w\d+(h\d+)?(\/format\/\w+)?\//, '/')],
    },
    options,
  );

  async function read(post: Fields): Promise<SourceEntry> {
    if (isPage(post)) throw new UnreadablePostError('It is a page, not a post.');
    const id = post.text('id');
    const title = post.text('title') ?? '';
    const slug = post.text('slug') ?? '';
    if (!title && !slug) throw new UnreadablePostError('A post has neither title nor slug.');
    const remarks: Remark[] = [];
    const note = (message: string): void =>
      void remarks.push({ file, message: `"${quoteForReport(title)}": ${message}` });
    const markdown = convertGhostContent(post);
    checkPostSize(markdown);
    const content = trimMarkdown(await rewriteAssets(markdown, findAsset, note));
    const cover = post.text('feature_image', 'image')?.replace('__GHOST_URL__', '');
    if (cover) note(`The cover image ${quoteForReport(cover)} is not in the text and stays out.`);

    const written = post.text('published_at');
    // Ghost keeps every time in UTC.
    const date = written === undefined ? undefined : parsePostDate(written, 'UTC', options.timeZone);
    const hasBadDate = date !== undefined && 'problem' in date;
    if (hasBadDate) note(date.problem);
    const hasUrl = /^(published|scheduled)$/i.test(post.text('status') ?? '');
    const isPublic = (post.text('visibility') ?? 'public').toLowerCase() === 'public';
    if (hasUrl && !isPublic) note('The post was for members only, so it is a draft.');
    return {
      post: {
        key: `ghost:${post.text('uuid') ?? `${id ?? ''}:${slug || title}`}`,
        file,
        title,
        slug,
        content,
        author: authors.get(id)?.join(', ') ?? users.get(post.text('author_id')),
        // A tag that starts with # is internal in Ghost, so readers never saw it.
        tags: removeDuplicateNames(tags.get(id) ?? []).filter((tag) => !tag.startsWith('#')),
        publishedAt: hasBadDate ? undefined : date?.instant,
        isDraft: !hasUrl || !isPublic || hasBadDate,
        oldPaths: hasUrl && slug ? [`/${slug}/`] : [],
        remarks,
      },
    };
  }

  async function* entries(): AsyncGenerator<SourceEntry> {
    for (const post of posts)
      yield await readOrSkip({ file, title: quoteForReport(post.text('title') ?? '') }, () => read(post));
  }
  return { kind: 'Ghost export', entries: entries() };
}
