/** Builds the id of a heading from its text, as GitHub does. */
export function toHeadingAnchor(text: string): string {
  const slug = text.toLowerCase().replace(/[^\p{L}\p{M}\p{N}_ -]/gu, '');
  return slug.replaceAll(' ', '-') || 'section';
}
