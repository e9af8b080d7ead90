import { blogPaths, postPath } from '@postern/contracts/blog-paths';
import type { Article } from '@postern/contracts/post';
import { escapeXml, toHtml } from '@postern/markdown/html';

export type FeedEntry = Pick<
  Article,
  'slug' | 'title' | 'author' | 'tags' | 'excerpt' | 'publishedAt' | 'updatedAt'
> & {
  readonly uid: string;
};

export function buildFeedEntry(
  { uid, slug, title, author, tags, excerpt, publishedAt, updatedAt }: FeedEntry,
  { nodes }: Pick<Article, 'nodes'>,
  origin: string,
): string {
  const pageUrl = origin + postPath(slug);
  return `<entry>
<id>urn:uuid:${uid}</id>
<title>${escapeXml(title)}</title>
<link rel="alternate" type="text/html" href="${escapeXml(pageUrl)}"/>
<published>${publishedAt}</published>
<updated>${updatedAt}</updated>
<author><name>${escapeXml(author)}</name></author>
${(tags ?? []).map((tag) => `<category term="${escapeXml(tag)}"/>`).join('')}
<summary>${escapeXml(excerpt)}</summary>
<content type="html">${escapeXml(toHtml(nodes, { origin, pageUrl }))}</content>
</entry>
`;
}

/** Builds an Atom feed as RFC 4287 describes it, up to its first entry. */
export function buildFeedStart(
  { name, lead, publicUrl }: { name: string; lead: string; publicUrl: string },
  changeTimes: readonly string[],
): string {
  const updated = changeTimes.toSorted().at(-1) ?? new Date(0).toISOString();
  return `<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>${escapeXml(publicUrl + blogPaths.list)}</id>
<title>${escapeXml(name)}</title>
<subtitle>${escapeXml(lead)}</subtitle>
<link rel="self" type="application/atom+xml" href="${escapeXml(publicUrl + blogPaths.feed)}"/>
<link rel="alternate" type="text/html" href="${escapeXml(publicUrl + blogPaths.list)}"/>
<updated>${updated}</updated>
`;
}

export const feedEnd = '</feed>\n';
