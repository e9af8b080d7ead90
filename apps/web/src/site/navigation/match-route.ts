import { matchRoutes, type RouteMatch } from 'react-router-dom';
import { routes, type SiteRoute } from '../routes';

const caseSensitiveRoutes = routes.map((route) => ({ ...route, caseSensitive: true }));

/** Finds the route of a path as strictly as the server does, so that a link and a reload give the same page. */
export function matchRoute(pathname: string): RouteMatch<string, SiteRoute> | undefined {
  const match = matchRoutes<SiteRoute>(caseSensitiveRoutes, { pathname })?.[0];
  if (!match) return undefined;
  // react-router accepts a trailing slash, which the server redirects, and escaped letters in a fixed path.
  const isExact = match.route.path.includes(':') ? !pathname.endsWith('/') : pathname === match.route.path;
  return isExact ? match : undefined;
}
