import { blogPaths } from '@postern/contracts/blog-paths';
import { isAdminPath, isApiPath } from '@postern/contracts/paths';
import type { Renderer } from '@postern/contracts/site';

const files = [
  blogPaths.feed,
  blogPaths.preview,
  '/healthz',
  '/robots.txt',
  '/sitemap.xml',
  '/.well-known/security.txt',
];

/** For an import's report. The server itself looks for a redirect only where it has nothing else to answer. */
export function isOwnRoute({ pages }: Renderer, path: string): boolean {
  const bare = path.replace(/(?<=.)\/$/, '');
  return (
    isAdminPath(bare) || isApiPath(bare) || files.includes(bare) || pages.some((page) => page.path === bare)
  );
}
