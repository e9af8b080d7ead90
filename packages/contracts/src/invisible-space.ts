const aroundKey =
  /^[ \t-]{0,99}(?:"?[\w-]{1,99}"? ?[:=]? ?)?([\u00a0\u2000-\u200d\u202f\u2060\u3000\ufeff])/m;

/**
 * Looks for the reason why YAML, TOML or JSON that looks right does not parse. Text that was copied from a web page
 * can have a space that is none to a parser, in an indent or beside a key.
 * @returns its offset, and the end of a sentence whose subject is the text
 */
export function findInvisibleSpace(text: string): { offset: number; problem: string } | undefined {
  const found = aroundKey.exec(text);
  if (!found?.[1]) return undefined;
  const code = found[1].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  const name = code === '00A0' ? 'a no-break space' : 'an invisible character';
  return {
    offset: found.index,
    problem: `has ${name} (U+${code}) where a plain space belongs. Type the line again`,
  };
}
