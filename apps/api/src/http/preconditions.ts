import type { IncomingHttpHeaders } from 'node:http';

/** Gives the status that a conditional GET or HEAD gets in place of its body (RFC 9110, section 13.2.2), if any. */
export function checkPreconditions(headers: IncomingHttpHeaders, etag: string): 304 | 412 | undefined {
  const { 'if-match': required, 'if-none-match': known } = headers;
  const isWeak = etag.startsWith('W/');
  if (required && required !== '*' && (isWeak || !required.split(',').some((tag) => tag.trim() === etag)))
    return 412;
  return known === '*' || known?.includes(isWeak ? etag.slice(2) : etag) ? 304 : undefined;
}
