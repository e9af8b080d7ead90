/** An address may hold `?` and `&`, which unescaped would let its owner add recipients or text to the link. */
export function mailto(address: string): string {
  return `mailto:${encodeURIComponent(address).replace('%40', '@')}`;
}
