import type { SqlEntityManager } from '@mikro-orm/postgresql';

/**
 * This is the ORM's entity manager for one unit of work. In `Database.write` it is bound to a transaction and
 * named `tx`. In `Database.read` it has no transaction, and is named `em`.
 */
export type Tx = SqlEntityManager;
