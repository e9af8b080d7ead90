// Mail programs wrap, indent and mark up what they quote, so a quotation is recognized by its words alone.
import { splitQuotes } from '@postern/contracts/quoted-text';

const struckLine = '> [deleted]';
const runLength = 3;

const listWords = (text: string): string[] => text.toLowerCase().match(/\p{sc=Han}|[\p{L}\p{N}]+/gu) ?? [];

function listRuns(words: readonly string[]): string[] {
  return words.slice(runLength - 1).map((_word, index) => words.slice(index, index + runLength).join(' '));
}

/** Strikes the lines that quote some deleted texts. It would rather strike a line too many, since each is a copy. */
export class Striker {
  private readonly words: ReadonlySet<string>;
  private readonly runs: ReadonlySet<string>;
  private readonly wholeTexts: readonly string[];

  /** @param details are a person's name, addresses and phone, in lower case. A quoted line that holds one is struck too. */
  constructor(
    texts: readonly string[],
    private readonly details: readonly string[] = [],
  ) {
    const wordLists = texts.map(listWords);
    this.words = new Set(wordLists.flat());
    this.runs = new Set(wordLists.flatMap(listRuns));
    this.wholeTexts = wordLists.filter((words) => words.length > runLength).map((words) => words.join(' '));
  }

  strikeQuotes(mail: string): string {
    const passages = splitQuotes(mail);
    const struck = passages.map(({ text, isQuoted }) =>
      isQuoted ? this.strikeLines(text) : this.strikeCopy(text),
    );
    return passages.every(({ text }, index) => text === struck[index]) ? mail : struck.join('');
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

  private strikeLines(text: string): string {
    const lines = text.split('\n').map((line) => (this.isQuotation(line) ? struckLine : line));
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
      this.details.some((detail) => line.toLowerCase().includes(detail))
    );
  }
}
