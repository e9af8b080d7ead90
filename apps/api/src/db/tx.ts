import type { SqlEntityManager } from '@mikro-orm/postgresql';

/** The ORM's entity manager for one unit of work. Inside `Database.write` it is bound to a transaction. */
export type Tx = SqlEntityManager;
