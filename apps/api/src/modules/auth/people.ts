import type { InferEntity } from '@mikro-orm/core';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { randomSecret } from '../../platform/secrets';
import { Admin } from './auth.entity';

/** Returns the operator's row, which is created on first use. The account stays locked until the transaction ends. */
export async function lockOrCreateAdmin(db: Database, tx: Tx, now: Date): Promise<InferEntity<typeof Admin>> {
  await db.lock(tx, 'admin');
  const [admin] = await tx.findAll(Admin, { limit: 1 });
  return admin ?? tx.create(Admin, { username: 'admin', userHandle: randomSecret(), createdAt: now });
}
