/** Unicode does not decompose these letters, but people type them as the plain ones. */
const plainLetters: Readonly<Record<string, string>> = {
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th', ð: 'd', đ: 'd', ħ: 'h', ı: 'i', ł: 'l', ŋ: 'n', ø: 'o', ŧ: 't' },
  ...{ ə: 'e', ɛ: 'e', ɔ: 'o', ɓ: 'b', ɗ: 'd', ƙ: 'k', ς: 'σ', ʻ: "'", ʼ: "'" },
};
const specialLetter = new RegExp(`[${Object.keys(plainLetters).join('')}]`, 'g');

/** Removes letter case and accents. */
export function foldText(text: string): string {
  const lowerCase = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return lowerCase.replace(specialLetter, (letter) => plainLetters[letter] ?? letter);
}
