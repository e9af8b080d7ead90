import { lifetimeMs } from '@postern/contracts/limits';
import type { Tx } from '../../../db/tx';
import { addMilliseconds } from '../../../platform/clock';
import { randomSecret } from '../../../platform/secrets';
import { VisitorSalt } from '../store/analytics.entity';
import type { ViewEvent } from '../store/traffic-event';

/**
 * Loads the stored salts, and creates one for each day that has its first view among these.
 * @returns the salts by day
 */
export async function loadOrCreateSalts(tx: Tx, views: readonly ViewEvent[]): Promise<Map<string, string>> {
  const rows = await tx.execute<{ day: string; value: string }[]>('select day, value from visitor_salt');
  const salts = new Map(rows.map(({ day, value }) => [day, value]));
  for (const { day, at } of views) {
    if (salts.has(day)) continue;
    const value = randomSecret();
    await tx.insert(VisitorSalt, { day, value, expiresAt: addMilliseconds(at, lifetimeMs.visitorSalt) });
    salts.set(day, value);
  }
  return salts;
}
