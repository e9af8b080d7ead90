/** An address is escaped, because a `?` or `&` in it could add recipients or text. */
const escapeAddress = (address: string): string => encodeURIComponent(address).replace('%40', '@');

export function mailto(address: string): string {
  return `mailto:${escapeAddress(address)}`;
}

export function composeMailto(to: readonly string[], cc: readonly string[], subject: string): string {
  const copies = cc.length > 0 ? `&cc=${cc.map(escapeAddress).join()}` : '';
  return `mailto:${to.map(escapeAddress).join()}?subject=${encodeURIComponent(subject.replace(/\s+/g, ' '))}${copies}`;
}

/** Gives an address of the firm, or null while it is still the placeholder that Postern ships with. */
export function unlessPlaceholder(address: string): string | null {
  return /^(?:contact|security)@example\.com$/i.test(address) ? null : address;
}
