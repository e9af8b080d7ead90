import { blogPage } from '@postern/content/blog';
import { blogPaths, postPath } from '@postern/contracts/blog-paths';
import type { Article } from '@postern/contracts/post';
import type { SiteSettings } from '@postern/contracts/site';
import { escape, toHtml } from '@postern/markdown/html';

type Entry = Article & { readonly uid: string };

function entry(
  { uid, slug, title, author, tags, publishedAt, updatedAt, excerpt, nodes }: Entry,
  origin: string,
): string {
  const pageUrl = origin + postPath(slug);
  return `<entry>
<id>urn:uuid:${uid}</id>
<title>${escape(title)}</title>
<link rel="alternate" type="text/html" href="${escape(pageUrl)}"/>
<published>${publishedAt}</published>
<updated>${updatedAt}</updated>
<author><name>${escape(author)}</name></author>
${(tags ?? []).map((tag) => `<category term="${escape(tag)}"/>`).join('')}
<summary>${escape(excerpt)}</summary>
<content type="html">${escape(toHtml(nodes, { origin, pageUrl }))}</content>
</entry>
`;
}

/** After RFC 4287. */
export function atomFeed({ name, publicUrl }: SiteSettings, entries: readonly Entry[]): string {
  const updated =
    entries
      .map(({ updatedAt }) => updatedAt)
      .sort()
      .at(-1) ?? new Date(0).toISOString();
  return `<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>${escape(publicUrl + blogPaths.list)}</id>
<title>${escape(name)}</title>
<subtitle>${escape(blogPage.lead)}</subtitle>
<link rel="self" type="application/atom+xml" href="${escape(publicUrl + blogPaths.feed)}"/>
<link rel="alternate" type="text/html" href="${escape(publicUrl + blogPaths.list)}"/>
<updated>${updated}</updated>
${entries.map((one) => entry(one, publicUrl)).join('')}</feed>
`;
}
