import type { Database } from './database';
import type { Tx } from './tx';

/** The pieces of a query for the rows that hold every word. */
export interface Match {
  readonly table: string;
  /** The column to join on and order by. */
  readonly id: string;
  readonly condition: string;
  readonly value: string;
}

const longestTerm = 16;

/** Case and accents aside. A script that has no spaces is taken a character at a time. */
function wordsOf(text: string): string[][] {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const spaced = plain.replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu, ' $& ');
  return [...new Set(spaced.match(/[\p{L}\p{N}]+/gu))].map((word) => Array.from(word).slice(0, longestTerm));
}

/**
 * Finds rows by the beginnings of their words. Words are split here, so both databases find the same, and every
 * beginning is a term of its own, so a search reads one sorted list and can stop at the end of its page.
 */
export class SearchIndex {
  constructor(
    private readonly db: Database,
    private readonly table: string,
  ) {}

  async add(tx: Tx, id: number, texts: readonly string[]): Promise<void> {
    const terms = new Set<string>();
    for (const letters of wordsOf(texts.join(' '))) {
      letters.reduce((beginning, letter) => {
        terms.add(beginning + letter);
        return beginning + letter;
      }, '');
    }
    const { idColumn, terms: value } = this.db.search;
    await tx.execute(
      `insert into ${this.table} (${idColumn}, terms) values (?, ${value})`,
      [id, [...terms].join(' ')],
      'run',
    );
  }

  async remove(tx: Tx, ids: readonly number[]): Promise<void> {
    await tx.execute(`delete from ${this.table} where ${this.db.search.idColumn} in (?)`, [ids], 'run');
  }

  /** Undefined if the search holds no word. */
  match(search: string): Match | undefined {
    const { table } = this;
    const value = wordsOf(search)
      .map((letters) => letters.join(''))
      .join(' ');
    if (value === '') return undefined;
    return {
      table,
      id: `${table}.${this.db.search.idColumn}`,
      condition: this.db.search.holds(table),
      value,
    };
  }
}
