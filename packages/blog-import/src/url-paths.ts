import { percentDecode } from '@postern/contracts/site-paths';

/** Returns the decoded path of a URL, with a leading slash and without a query or doubled slashes. */
export function toDecodedPath(url: string): string {
  const path = url.replace(/^https?:\/\/[^/?#]*/i, '').replace(/[?#].*/s, '');
  return `/${percentDecode(path).replaceAll('\0', '')}`.replace(/\/{2,}/g, '/');
}

/** Escapes the characters of a decoded path that would end or split it in a URL. */
export function escapePathDelimiters(path: string): string {
  return path.replace(/[#?\\]/g, encodeURIComponent);
}

/** Returns the path under which a site is served, such as `/blog`. It is empty for a site at the root. */
export function toBasePath(url: string | undefined): string {
  return toDecodedPath(url?.replace(/^\/\//, 'https://') ?? '').replace(/\/$/, '');
}

export function hostOf(url: string | undefined): string | undefined {
  return /^(?:https?:)?\/\/(?:www\.)?([^/?#]+)/i.exec(url ?? '')?.[1]?.toLowerCase();
}

/** Fills in each `:name` of a permalink pattern. It returns undefined if one of them has no value. */
export function fillPattern(
  pattern: string,
  values: Readonly<Record<string, string | undefined>>,
): string | undefined {
  const names = Object.keys(values).sort((a, b) => b.length - a.length);
  let isComplete = true;
  const path = pattern.replace(new RegExp(`:(${names.join('|')}|\\w+)`, 'g'), (_token, name: string) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    isComplete &&= value !== undefined;
    return value ?? '';
  });
  return isComplete ? path : undefined;
}

export function zeroPad(number: number | undefined, length = 2): string | undefined {
  return number?.toString().padStart(length, '0');
}
