/** Names in a file are compared without letter case, spaces and punctuation. A record's key depends on this. */
export function simplifyName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

/** Builds a lookup from each meaning's spellings, which are separated by commas. */
export function indexSpellings<Meaning extends string>(
  spellings: Readonly<Record<Meaning, string>>,
): Map<string, Meaning> {
  return new Map(
    (Object.keys(spellings) as Meaning[]).flatMap((meaning) =>
      spellings[meaning].split(',').map((spelling) => [simplifyName(spelling), meaning] as const),
    ),
  );
}
