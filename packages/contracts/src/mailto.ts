/** Builds a mailto: URL. The address is escaped, because a `?` or `&` in it could add recipients or text. */
export function mailto(address: string): string {
  return `mailto:${encodeURIComponent(address).replace('%40', '@')}`;
}

/** Gives an address of the firm, or null while it is still the placeholder that Postern ships with. */
export function unlessPlaceholder(address: string): string | null {
  return /^(?:contact|security)@example\.com$/i.test(address) ? null : address;
}
