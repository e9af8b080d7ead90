export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The decoded path of a URL or of a path, from the root, without query or doubled slashes. */
export function pathOf(url: string): string {
  const path = url.replace(/^https?:\/\/[^/?#]*/i, '').replace(/[?#].*/s, '');
  return `/${percentDecoded(path).replaceAll('\0', '')}`.replace(/\/{2,}/g, '/');
}

/** A decoded path as part of a URL, where these characters would end it or split it. */
export function urlPathOf(path: string): string {
  return path.replace(/[#?\\]/g, encodeURIComponent);
}

/** The folder that a site is served from: empty, or with a slash at its start only. */
export function basePathOf(url: string | undefined): string {
  return pathOf(url?.replace(/^\/\//, 'https://') ?? '').replace(/\/$/, '');
}

export function hostOf(url: string | undefined): string | undefined {
  return /^(?:https?:)?\/\/(?:www\.)?([^/?#]+)/i.exec(url ?? '')?.[1]?.toLowerCase();
}

/** Fills in each `:name`. Without a value for one of them there is no telling what the URL was. */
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

export function padded(number: number | undefined, length = 2): string | undefined {
  return number?.toString().padStart(length, '0');
}
