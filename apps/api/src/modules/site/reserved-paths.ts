import { blogPaths } from '@postern/contracts/blog-paths';
import { isAdminPath, isApiPath } from '@postern/contracts/paths';
import type { Renderer } from '@postern/contracts/site';

const reservedPaths = [
  blogPaths.feed,
  blogPaths.preview,
  '/healthz',
  '/robots.txt',
  '/sitemap.xml',
  '/.well-known/security.txt',
];

/**
 * Says whether the server has a route at this path. If an imported post used to be at such a path, no
 * redirect is possible, and the import reports that.
 */
export function isOwnRoute({ pages }: Renderer, path: string): boolean {
  const withoutSlash = path.replace(/(?<=.)\/$/, '');
  return (
    isAdminPath(withoutSlash) ||
    isApiPath(withoutSlash) ||
    reservedPaths.includes(withoutSlash) ||
    pages.some((page) => page.path === withoutSlash)
  );
}
