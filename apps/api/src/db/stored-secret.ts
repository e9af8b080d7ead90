import { defineEntity } from '@mikro-orm/core';
import { randomSecret } from '../platform/secrets';
import type { Database } from './database';

export const Secret = defineEntity({
  name: 'Secret',
  properties: (p) => ({ name: p.text().primary(), value: p.text() }),
});

/** A secret that is made on first use, and is then the same for every process on this database. */
export async function storedSecret(db: Database, name: string): Promise<string> {
  const stored = await db.read((em) => em.findOne(Secret, { name }));
  if (stored) return stored.value;
  return db.write(async (tx) => {
    await db.lock(tx, 'secret');
    return ((await tx.findOne(Secret, { name })) ?? tx.create(Secret, { name, value: randomSecret() })).value;
  });
}
