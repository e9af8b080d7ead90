import type { Database } from './database';
import type { Tx } from './tx';

/** Holds the SQL fragments of a query for the rows that contain every word of a search. */
export interface Match {
  readonly table: string;
  /** The query joins on this column, and orders by it. */
  readonly id: string;
  /** The condition has one `?`, which takes `value`. */
  readonly condition: string;
  readonly value: string;
}

const maxTermLength = 16;

/**
 * Splits text into distinct words, without case or accents. In a script that is written without spaces, each
 * character is a word.
 * @returns each word as a list of its characters
 */
function splitIntoWords(text: string): string[][] {
  const folded = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const spaced = folded.replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu, ' $& ');
  const words = new Set(spaced.match(/[\p{L}\p{N}]+/gu));
  return [...words].map((word) => Array.from(word).slice(0, maxTermLength));
}

/**
 * A full-text index that finds rows by word prefixes. Words are split here, so that both databases find the same rows.
 * Every prefix is stored as a term, so a search reads one sorted list and can stop when its page is full.
 */
export class SearchIndex {
  constructor(
    private readonly db: Database,
    private readonly table: string,
  ) {}

  async add(tx: Tx, id: number, texts: readonly string[]): Promise<void> {
    const terms = new Set<string>();
    for (const characters of splitIntoWords(texts.join(' '))) {
      let prefix = '';
      for (const character of characters) {
        prefix += character;
        terms.add(prefix);
      }
    }
    const { idColumn, termsValue } = this.db.dialect.search;
    await tx.execute(
      `insert into ${this.table} (${idColumn}, terms) values (?, ${termsValue})`,
      [id, [...terms].join(' ')],
      'run',
    );
  }

  async remove(tx: Tx, ids: readonly number[]): Promise<void> {
    const { idColumn } = this.db.dialect.search;
    await tx.execute(`delete from ${this.table} where ${idColumn} in (?)`, [ids], 'run');
  }

  /** Returns undefined if the search contains no word. */
  match(search: string): Match | undefined {
    const words = splitIntoWords(search).map((characters) => characters.join(''));
    if (words.length === 0) return undefined;
    const { table } = this;
    const sql = this.db.dialect.search;
    return {
      table,
      id: `${table}.${sql.idColumn}`,
      condition: sql.hasAllTerms(table),
      value: words.join(' '),
    };
  }
}
