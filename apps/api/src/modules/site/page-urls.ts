import { isServiceId } from '@postern/content/service-ids';

/** An id in an admin path has one to nine digits and no leading zero. */
const idPattern = '[1-9]\\d{0,8}';

/** Splits a request's URL without decoding it. The query keeps its `?`, and is empty if there is none. */
export function splitUrl(url: string): { path: string; query: string } {
  const start = url.indexOf('?');
  return start === -1 ? { path: url, query: '' } : { path: url.slice(0, start), query: url.slice(start) };
}

/** Adds a request's query to the target of its redirect, so that a campaign's parameters are not lost. */
export function withQuery(target: string, query: string): string {
  const isOnlyWordPressId = /^\?p=\d+$/.test(query);
  if (isOnlyWordPressId) return target;
  return target + (target.includes('?') ? query.replace('?', '&') : query);
}

/** Keeps only the parameters that change the contact page, and only known values, so nobody can fill the cache. */
export function contactUrlOf(query: string): string {
  const parameters = new URLSearchParams(query);
  const service = parameters.get('service');
  if (parameters.has('sent')) return '/contact?sent';
  return isServiceId(service) ? `/contact?service=${service}` : '/contact';
}

export function previewTokenIn(query: string): string | undefined {
  return /[?&]token=([\w-]{43})(&|$)/.exec(query)?.[1];
}

/** Turns one of the modules' admin paths into a Fastify route whose `:id` matches only an id. */
export function adminRouteOf(adminPath: string): string {
  return adminPath.replace(':id', () => `:id(^${idPattern}$)`);
}

export function isAdminScreen(adminPaths: readonly string[], path: string): boolean {
  return adminPaths.some((adminPath) => new RegExp(`^${adminPath.replace(':id', idPattern)}$`).test(path));
}
