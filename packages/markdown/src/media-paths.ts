/** Lists the stored images that a text mentions, even in code, so that none is deleted as unused by mistake. */
export function findMediaPaths(source: string): string[] {
  return [...new Set(source.match(/\/media\/[0-9a-f]{32}(?![0-9a-z])/g))];
}
