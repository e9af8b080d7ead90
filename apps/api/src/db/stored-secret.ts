import { defineEntity } from '@mikro-orm/core';
import { randomSecret } from '../platform/secrets';
import type { Database } from './database';

export const Secret = defineEntity({
  name: 'Secret',
  properties: (p) => ({ name: p.text().primary(), value: p.text() }),
});

/** Returns the secret of this name. It is generated on first use, and every process on the database then shares it. */
export async function storedSecret(db: Database, name: string): Promise<string> {
  const stored = await db.read((em) => em.findOne(Secret, { name }));
  if (stored) return stored.value;
  return db.write(async (tx) => {
    await db.lock(tx, 'secret');
    // Another process may have created it while this one waited for the lock.
    const existing = await tx.findOne(Secret, { name });
    return existing?.value ?? tx.create(Secret, { name, value: randomSecret() }).value;
  });
}
