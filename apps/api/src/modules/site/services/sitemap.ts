import type { BlogService } from '../../posts/reading/blog.service';
import type { SiteView } from '../view/site-view';

interface SitemapEntry {
  /** The path is already percent-encoded, so it holds nothing that XML would need escaped. */
  readonly path: string;
  readonly changedAt?: string;
}

export async function buildSitemap(view: SiteView, blog: BlogService): Promise<string> {
  const { publicUrl } = view.common.settings;
  const posts = view.isOn('blog') ? await blog.sitemapEntries() : [];
  const entries: SitemapEntry[] = [...view.listSitemapEntries(), ...posts];
  const urls = entries.map(({ path, changedAt }) => {
    const lastModified = changedAt ? `<lastmod>${changedAt}</lastmod>` : '';
    return `<url><loc>${publicUrl}${path}</loc>${lastModified}</url>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...urls,
    '</urlset>\n',
  ].join('\n');
}
