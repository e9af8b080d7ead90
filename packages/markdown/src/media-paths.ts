/** Any mention counts, in a link or a code block too, so an image is never thought unused by mistake. */
export function findMediaPaths(source: string): string[] {
  return [...new Set(source.match(/\/media\/[0-9a-f]{32}(?![0-9a-z])/g))];
}
