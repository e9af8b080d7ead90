/** The URL must already be percent-encoded, so that it has no tab or backslash for a browser to reinterpret. */
export function classifyUrl(url: string): 'relative' | 'external' | 'mail' | 'unsafe' {
  if (/^mailto:/i.test(url)) return 'mail';
  if (/^(https?:)?\/\//i.test(url)) return URL.canParse(url, 'https://site.invalid') ? 'external' : 'unsafe';
  // Any colon in the first segment counts, so `java%09script:` is not taken for a file name.
  return /^[^/?#]*:/.test(url) ? 'unsafe' : 'relative';
}
