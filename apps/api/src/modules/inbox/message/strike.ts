// Mail programs wrap, indent and mark up what they quote, so a quotation is recognized by its words alone.
import { splitQuotes } from '@postern/contracts/quoted-text';

const struckLine = '> [deleted]';
const runLength = 3;

const listWords = (text: string): string[] => text.toLowerCase().match(/\p{sc=Han}|[\p{L}\p{N}]+/gu) ?? [];

function listRuns(words: readonly string[]): string[] {
  return words.slice(runLength - 1).map((_word, index) => words.slice(index, index + runLength).join(' '));
}

interface Options {
  /** A quoted line that holds one of these is struck too. They are in lower case. */
  readonly phrases?: readonly string[];
  /** A text of fewer words is left among another author's own, who may have written the same. */
  readonly minCopyLength?: number;
}

/** Strikes the lines that quote some deleted texts. It would rather strike a line too many, since each is a copy. */
export class Striker {
  private readonly words: ReadonlySet<string>;
  private readonly runs: ReadonlySet<string>;
  private readonly wholeTexts: readonly string[];

  constructor(
    texts: readonly string[],
    private readonly options: Options = {},
  ) {
    const { minCopyLength = runLength + 1 } = options;
    const wordLists = texts.map(listWords);
    this.words = new Set(wordLists.flat());
    this.runs = new Set(wordLists.flatMap(listRuns));
    this.wholeTexts = wordLists
      .filter(({ length }) => length >= minCopyLength)
      .map((words) => words.join(' '));
  }

  strikeQuotes(mail: string): string {
    // A mail that is nothing but a quotation would count as its author's own without a line above it.
    const above = '.\n\n';
    const passages = splitQuotes(above + mail);
    const struck = passages.map(({ text, isQuoted }) =>
      isQuoted ? this.strikeLines(text) : this.strikeCopy(text),
    );
    return passages.every(({ text }, index) => text === struck[index])
      ? mail
      : struck.join('').slice(above.length);
  }

  /** An earlier deletion may have struck the lines that mark a quotation, so all that is not the author's own counts as one. */
  strikeHistory(mail: string, ownWords: string): string {
    return this.strikeLines(mail, new Set(ownWords.split('\n').map((line) => line.trim())));
  }

  /** An author's own words stay, unless they hold a whole deleted text, as a quotation in an unknown form does. */
  strikeCopy(ownWords: string): string {
    const words = ` ${listWords(ownWords).join(' ')} `;
    const copied = this.wholeTexts.filter((text) => words.includes(` ${text} `));
    return copied.length > 0 ? new Striker(copied).strikeLines(ownWords) : ownWords;
  }

  /** Gives the lines of a text that quote none of these texts. */
  listOtherLines(text: string): string[] {
    return text.split('\n').filter((line) => !this.isQuotation(line));
  }

  private strikeLines(text: string, spared?: ReadonlySet<string>): string {
    const lines = text
      .split('\n')
      .map((line) => (!spared?.has(line.trim()) && this.isQuotation(line) ? struckLine : line));
    return lines.filter((line, index) => line !== struckLine || lines[index - 1] !== struckLine).join('\n');
  }

  private isQuotation(line: string): boolean {
    const words = listWords(line);
    const known = words.filter((word) => this.words.has(word));
    return (
      (known.length > 0 && known.length === words.length) ||
      // A password is seldom a plain word, and wrapping may leave it on a line with other text.
      known.some((word) => word.length > 11 || (word.length > 4 && /\d/.test(word))) ||
      listRuns(words).some((run) => this.runs.has(run)) ||
      (this.options.phrases ?? []).some((phrase) => line.toLowerCase().includes(phrase))
    );
  }
}

export const erasedText = '[erased]';

/** Gives a person's addresses, names and numbers in lower case. A shorter name would strike other words too. */
export function toDetails(texts: readonly (string | null | undefined)[]): string[] {
  return [...new Set(texts.flatMap((text) => (text && text.length > 2 ? text.toLowerCase() : [])))];
}

/** Makes a function that takes a person's details out of a text of the firm's. */
export function createDetailEraser(details: readonly string[]): (text: string) => string {
  const escaped = details
    .toSorted((a, b) => b.length - a.length)
    .map((detail) => detail.replace(/[$(-+.?[-^{-}]/g, '\\$&'));
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'giu');
  return (text) => text.replace(pattern, erasedText);
}
