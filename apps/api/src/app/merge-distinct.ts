/** Merges what several modules declare. A name that two of them use is an error, because one would hide the other. */
export function mergeDistinct(parts: readonly object[]): object {
  const names = parts.flatMap((part) => Object.keys(part));
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new Error(`Two modules declare "${repeated}". Rename one of them.`);
  return Object.fromEntries(parts.flatMap((part) => Object.entries(part)));
}
