import type { EntitySchema } from '@mikro-orm/core';

/** Says what a backup holds. Every table is in exactly one of the two lists of tables. */
export interface BackupPolicy {
  /**
   * These are restored in order, so a table comes after those that it refers to.
   * A table that a migration drops stays listed, because older backups hold it.
   */
  readonly keptTables: readonly string[];
  /** Whoever finds a backup must not be able to sign in with it, forge a notification, or tie a view to an address. */
  readonly leftOutTables: readonly string[];
  /** Secret columns of kept tables, each written as `table.column`. */
  readonly leftOutColumns: readonly string[];
}

/** The tables of the whole application, as its modules declare them. */
export interface Schema extends BackupPolicy {
  readonly entities: readonly EntitySchema[];
}
