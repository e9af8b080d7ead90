/** The fonts of the social cards have the Latin, Greek and Cyrillic scripts, and no letter of any other. */
export function canCardSpell(text: string): boolean {
  return !/(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}])\p{L}/u.test(text);
}

export const cardScriptWarning =
  'Link previews can draw only Latin, Greek and Cyrillic letters, so their picture shows the site’s address in place of this name. To have the name there, upload a logo that spells it.';
