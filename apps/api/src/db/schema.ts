import type { EntitySchema } from '@mikro-orm/core';

/** Says what a backup holds. Every table is in exactly one of the two lists of tables. */
export interface BackupPolicy {
  /**
   * These are restored in order, so a table comes after those that it refers to.
   * A table that a migration drops stays listed, because older backups hold it.
   */
  readonly keptTables: readonly string[];
  /**
   * These tables are not backed up. List here any table that would let the finder of a backup sign in, forge
   * a notification, or tie a page view to an IP address.
   */
  readonly leftOutTables: readonly string[];
  /** These columns of kept tables are secret, and are not backed up. Write each as `table.column`. */
  readonly leftOutColumns: readonly string[];
  /** A migration has dropped these tables, which an earlier release's backup or database still has. */
  readonly droppedTables: readonly string[];
}

/** Lists the tables of the whole application, as its modules declare them. */
export interface Schema extends BackupPolicy {
  readonly entities: readonly EntitySchema[];
}
