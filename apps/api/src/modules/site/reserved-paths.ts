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

/** Says whether the server has a route at this path. An import reports such an old URL, because it cannot redirect. */
export function isOwnRoute({ pages }: Renderer, path: string): boolean {
  const withoutSlash = path.replace(/(?<=.)\/$/, '');
  return (
    isAdminPath(withoutSlash) ||
    isApiPath(withoutSlash) ||
    reservedPaths.includes(withoutSlash) ||
    pages.some((page) => page.path === withoutSlash)
  );
}
