import { foldText } from '@postern/contracts/fold-text';

/** A row matches a search if each of these lists has a prefix that begins one of the row's words. */
export type Search = readonly (readonly string[])[];

const maxWordLength = 16;
/** Up to this many parts of a compound are also stored as one word, so that `wifi` finds Wi-Fi. */
const maxJoinedParts = 4;

/** In these scripts, which are written without spaces, each character counts as a word. */
const unspacedCharacter = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;
const joiner = /[\p{Pd}\p{Cf}'’._&/·]/u;
const compound = new RegExp(`[\\p{L}\\p{N}]+(?:${joiner.source}[\\p{L}\\p{N}]+)*`, 'gu');

/** Returns each distinct word as a list of its parts: `cloud` has one, and `Wi-Fi` has two. */
function splitIntoCompounds(text: string): string[][] {
  const compounds = new Set(foldText(text).replace(unspacedCharacter, ' $& ').match(compound));
  return [...compounds].map((word) => word.split(joiner));
}

function shorten(word: string): string {
  return word.length <= maxWordLength ? word : Array.from(word).slice(0, maxWordLength).join('');
}

/** Each piece can be split into words in a few milliseconds. It ends at a space if one is near, or else after a word. */
export function cutIntoPieces(text: string): string[] {
  return text.match(/[^]{1,5000}\S{0,500}[\p{L}\p{N}\p{M}]{0,100}/gu) ?? [];
}

/** Lists the words by whose beginnings a text can be found. */
export function listWords(text: string): Set<string> {
  const words = new Set<string>();
  for (const parts of splitIntoCompounds(text)) {
    for (const [index, [initial = '']] of parts.entries()) {
      words.add(shorten(parts.slice(index, index + maxJoinedParts).join('')));
      // The index is divided by the first two letters, so a search for one letter needs a word of its own.
      words.add(initial);
    }
  }
  return words;
}

/** Returns undefined if the text has no word. A compound matches its joined form too, so that `wi-fi` finds WiFi. */
export function parseSearch(text: string): Search | undefined {
  const search = splitIntoCompounds(text).flatMap((parts) => {
    const joined = parts.join('');
    // Shortened, the joined form would match words that lack its last parts.
    const isJoinable = joined.length <= maxWordLength;
    return parts.map((part, index) => (index > 0 && isJoinable ? [part, joined] : [shorten(part)]));
  });
  return search.length > 0 ? search : undefined;
}
