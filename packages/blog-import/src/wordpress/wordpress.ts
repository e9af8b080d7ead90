import { basename, dirname } from 'node:path';
import { readDate } from '../dates';
import { distinctNames } from '../fields';
import { imageFinder } from '../content/image-finder';
import { checkPostCount, checkPostSize, checkSourceSize, readOrSkip, Unreadable } from '../limits';
import { lineFinder, quoted, type Note } from '../lines';
import { decodeEntities } from '../content/markdown-code';
import { basePathOf, pathOf, percentDecoded } from '../url-paths';
import { rewriteImages } from '../content/rewrite-images';
import type { SourceEntry, ImportOptions, Remark, Source } from '../source';
import { wordpressContent } from './content';
import { withFootnotes } from './footnotes';
import { parseWxr, type WxrRecord } from './wxr';

/** Records of WordPress's own workings, which nobody would look for among the posts. */
const machinery =
  /^(attachment|revision|nav_menu_item|custom_css|customize_changeset|oembed_cache|wp_.*|acf-.*)$/;

const valueOf = (record: WxrRecord, name: string): string => record.values.get(name)?.text.trim() ?? '';
const typeOf = (item: WxrRecord): string => valueOf(item, 'wp:post_type').toLowerCase() || 'post';

function oldPathsOf(item: WxrRecord, slug: string, basePath: string): string[] {
  const [link, id] = [valueOf(item, 'link'), valueOf(item, 'wp:post_id')];
  const path = link === '' || link.includes('?') ? undefined : pathOf(link);
  const at = slug && path ? path.lastIndexOf(slug) : -1;
  const earlier = item.meta.flatMap(([key, old]) =>
    key === '_wp_old_slug' && old && path && at !== -1
      ? path.slice(0, at) + percentDecoded(old) + path.slice(at + slug.length)
      : [],
  );
  return [
    ...new Set([...(path ? [path] : []), ...earlier, ...(id ? [`/?p=${id}`, `${basePath}/?p=${id}`] : [])]),
  ];
}

function dateOf(item: WxrRecord, zone: string): ReturnType<typeof readDate> | undefined {
  // A draft's time in UTC is all zeros.
  const [utc, local] = ['wp:post_date_gmt', 'wp:post_date'].map((name) =>
    valueOf(item, name).replace(/^0000.*/, ''),
  );
  const written = utc || local || valueOf(item, 'pubdate');
  return written ? readDate(written, utc ? 'UTC' : zone, zone) : undefined;
}

export function wordpressExport(path: string, xml: string, options: ImportOptions): Source {
  const file = basename(path);
  const records = parseWxr(xml);
  const named = (name: string): WxrRecord[] => records.filter((record) => record.name === name);
  const items = named('item').filter(
    (item) => !machinery.test(typeOf(item)) && valueOf(item, 'wp:status') !== 'auto-draft',
  );
  checkPostCount(file, items.filter((item) => typeOf(item) === 'post').length);
  const authors = new Map(
    named('wp:author').map((author) => [
      valueOf(author, 'wp:author_login'),
      valueOf(author, 'wp:author_display_name'),
    ]),
  );
  const siteUrl = (named('wp:base_blog_url')[0] ?? named('link')[0])?.text;
  const findImage = imageFinder(
    {
      root: dirname(path),
      siteUrl,
      uploads: /\/wp-content\/uploads\/|\.files\.wordpress\.com\//,
      spellings: (image) =>
        ['', '-scaled'].map((suffix) => image.replace(/-(\d+x\d+|scaled)(?=\.\w+$)/, suffix)),
    },
    options,
  );

  async function read(item: WxrRecord, title: string): Promise<SourceEntry> {
    const status = valueOf(item, 'wp:status').toLowerCase();
    if (typeOf(item) !== 'post') throw new Unreadable(`It is a ${quoted(typeOf(item))}, not a post.`);
    if (status === 'trash') throw new Unreadable('The post is in the trash.');
    const remarks: Remark[] = [];
    const note: Note = (message, line = item.line) => void remarks.push({ file, line, message });
    const { text, line } = item.values.get('content:encoded') ?? { text: '', line: item.line };
    checkSourceSize(text.length);
    const lineOf = lineFinder(text, line);
    const report = (message: string, piece: string): void => note(message, lineOf(piece));
    const { html, notes } = withFootnotes(text, item.meta.find(([key]) => key === 'footnotes')?.[1]);
    const markdown = wordpressContent(html, report) + notes;
    checkPostSize(markdown);
    const content = (await rewriteImages(markdown, findImage, report)).trim();
    if (item.meta.some(([key]) => key === '_thumbnail_id'))
      note('The cover image is not in the text and stays out.');

    const date = dateOf(item, options.timeZone);
    const hasBadDate = date !== undefined && 'problem' in date;
    if (hasBadDate) note(date.problem);
    const isHidden = status === 'private' || valueOf(item, 'wp:post_password') !== '';
    if (isHidden) note('The post was private or had a password, so it is a draft.');
    const hasUrl = ['publish', 'future', 'private'].includes(status);
    const slug = percentDecoded(valueOf(item, 'wp:post_name'));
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
        tags: distinctNames(terms.map(({ name }) => decodeEntities(name))).filter(
          (tag) => tag !== 'Uncategorized',
        ),
        publishedAt: hasBadDate ? undefined : date?.instant,
        isDraft: !hasUrl || isHidden || hasBadDate,
        oldPaths: hasUrl ? oldPathsOf(item, slug, basePathOf(siteUrl)) : [],
        remarks,
      },
    };
  }

  async function* entries(): AsyncGenerator<SourceEntry> {
    for (const item of items) {
      const title = decodeEntities(valueOf(item, 'title'));
      yield await readOrSkip({ file, line: item.line, title: quoted(title) }, () => read(item, title));
    }
  }
  return { kind: 'WordPress export', entries: entries() };
}
