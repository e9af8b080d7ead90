/** Takes a percent-encoded URL, so it holds none of the tabs and backslashes that a browser would reinterpret. */
export function urlKind(url: string): 'relative' | 'external' | 'mail' | 'unsafe' {
  if (/^mailto:/i.test(url)) return 'mail';
  if (/^(https?:)?\/\//i.test(url)) return URL.canParse(url, 'https://site.invalid') ? 'external' : 'unsafe';
  // Any colon in the first segment counts, so `java%09script:` is not taken for a file name.
  return /^[^/?#]*:/.test(url) ? 'unsafe' : 'relative';
}
