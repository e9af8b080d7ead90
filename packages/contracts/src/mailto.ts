/** Builds a mailto: URL. The address is escaped, because a `?` or `&` in it could add recipients or text. */
export function mailto(address: string): string {
  return `mailto:${encodeURIComponent(address).replace('%40', '@')}`;
}
