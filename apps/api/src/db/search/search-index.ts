import type { QueryResult } from '@mikro-orm/core';
import type { Database } from '../database';
import { insertRows } from '../insert-rows';
import type { Query } from '../sql';
import type { Tx } from '../tx';
import { buildBlock, choosePart, searchBlock, type Layout, type Part, type SearchText } from './block';
import type { Search } from './words';

export interface IndexDefinition extends Layout {
  /** The table of the blocks. Another, whose name adds `_queue`, lists the blocks that are out of date. */
  readonly table: string;
}

/** Reads the searchable text of each row whose id is in this range. */
export type TextLoader = (firstId: number, lastId: number) => Promise<SearchText[]>;

/** An id is a 32-bit integer. */
const maxId = 2 ** 31 - 1;

/** Two blocks usually fill a page with a common word, and a rare word needs many. */
const blocksPerRead = { first: 2, later: 32 };

/**
 * A full-text index that finds rows by the beginnings of their words, and is the same on both databases.
 * A write only queues its block. `SearchIndexer` builds the block later, from the rows as they are then.
 */
export class SearchIndex {
  private readonly table: string;
  private readonly queue: string;

  constructor(
    private readonly db: Database,
    private readonly definition: IndexDefinition,
  ) {
    this.table = definition.table;
    this.queue = `${definition.table}_queue`;
  }

  /** Call this in the transaction that adds a row or changes its text. */
  enqueue(tx: Tx, ...ids: number[]): Promise<void> {
    const blocks = new Set(ids.map((id) => this.toBlock(id)));
    return insertRows(
      tx,
      this.queue,
      [...blocks].map((block) => ({ block })),
    );
  }

  /** Call this in the transaction that deletes the rows. It deletes their whole blocks, so no word of theirs stays. */
  async remove(tx: Tx, ids: readonly number[]): Promise<void> {
    const blocks = [...new Set(ids.map((id) => this.toBlock(id)))];
    if (blocks.length === 0) return;
    await this.db.lock(tx, this.table);
    // Replacing the queue's entries cancels any build that has already read the rows.
    for (const table of [this.table, this.queue]) {
      await tx.execute(`delete from ${table} where block in (?)`, [blocks], 'run');
    }
    await this.enqueue(tx, ...ids);
  }

  async listQueuedBlocks(belowId = maxId): Promise<number[]> {
    const rows = await this.db.query<{ block: number }>(
      `select distinct block from ${this.queue} where block <= ? order by block desc`,
      [this.toBlock(belowId)],
    );
    return rows.map(({ block }) => block);
  }

  /**
   * Builds a queued block outside any transaction, and then stores it.
   * @returns false if the block was removed or rebuilt meanwhile, in which case nothing is stored
   */
  async rebuild(block: number, loadTexts: TextLoader): Promise<boolean> {
    const { db, table, queue, definition } = this;
    const entries = await db.query<{ id: number }>(`select id from ${queue} where block = ?`, [block]);
    if (entries.length === 0) return true;
    const firstId = block * definition.idsPerBlock;
    const texts = await loadTexts(firstId, firstId + definition.idsPerBlock - 1);
    const rows = (await buildBlock(texts, definition)).map((part) => ({ block, ...part }));
    return db.write(async (tx) => {
      await db.lock(tx, table);
      // An entry that was added during the build stays, because the build may have missed its change.
      const entryIds = entries.map(({ id }) => id);
      const deleted = await tx.execute<QueryResult>(
        `delete from ${queue} where id in (?)`,
        [entryIds],
        'run',
      );
      if (deleted.affectedRows === 0) return false;
      await tx.execute(`delete from ${table} where block = ?`, [block], 'run');
      await insertRows(tx, table, rows);
      return true;
    });
  }

  /** Selects the blocks that have every word of the search. If a block has one id, its number is that id. */
  selectBlocks(search: Search): Query {
    const { table, definition } = this;
    // The longest prefix is probably the rarest, and only the blocks that have it are checked for the others.
    const ordered = search.toSorted((a, b) => (b[0]?.length ?? 0) - (a[0]?.length ?? 0));
    const conditions = ordered.map((prefixes, index) => {
      const hasAny = `(${prefixes.map(() => 'part = ? and terms like ?').join(' or ')})`;
      // PostgreSQL would plan each `exists` as a join, and take seconds over a long search.
      return index === 0
        ? hasAny
        : `(select count(*) from ${table} where block = candidate.block and ${hasAny}) > 0`;
    });
    return {
      sql: `select distinct block from ${table} as candidate where ${conditions.join(' and ')}`,
      values: ordered.flat().flatMap((prefix) => [choosePart(prefix, definition), `% ${prefix}%`]),
    };
  }

  /** Yields the ids of the rows that match, highest first, in batches. It reads only as far as the caller does. */
  async *findIds(search: Search, belowId = maxId): AsyncGenerator<number[]> {
    const { sql, values } = this.selectBlocks(search);
    let lastBlock = this.toBlock(belowId);
    for (let limit = blocksPerRead.first; ; limit = blocksPerRead.later) {
      const found = await this.db.query<{ block: number }>(
        `${sql} and block <= ? order by block desc limit ${limit}`,
        [...values, lastBlock],
      );
      const blocks = found.map(({ block }) => block);
      if (blocks.length === 0) return;
      const ids = (await this.searchBlocks(search, blocks)).filter((id) => id < belowId);
      if (ids.length > 0) yield ids;
      if (blocks.length < limit) return;
      lastBlock = Math.min(...blocks) - 1;
    }
  }

  private async searchBlocks(search: Search, blocks: readonly number[]): Promise<number[]> {
    const { db, table, definition } = this;
    const partNumbers = search.flat().map((prefix) => choosePart(prefix, definition));
    const rows = await db.query<Part & { block: number }>(
      `select block, part, terms from ${table} where block in (${blocks.join()}) and part in (${partNumbers.join()})`,
    );
    return blocks.flatMap((block) => {
      const parts = rows.filter((row) => row.block === block);
      return searchBlock(parts, search, definition).map((place) => block * definition.idsPerBlock + place);
    });
  }

  private toBlock(id: number): number {
    return Math.floor(id / this.definition.idsPerBlock);
  }
}
