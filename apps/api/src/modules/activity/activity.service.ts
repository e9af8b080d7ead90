import type { ActivityPage } from '@postern/contracts/account';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import type { Clock } from '../../platform/clock';
import { Activity } from './activity.entity';

const pageSize = 25;

/**
 * The audit log of sign-ins, account changes, exports and erasures. A privacy erasure does not change the log, so an
 * entry must never contain a visitor's personal data.
 */
export class ActivityService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  record(tx: Tx, action: string, detail: string): void {
    tx.create(Activity, { date: this.clock(), action, detail });
  }

  async list(cursor?: number | null): Promise<ActivityPage> {
    const rows = await this.db.read((em) =>
      em.find(Activity, cursor ? { id: { $lt: cursor } } : {}, {
        orderBy: { id: 'desc' },
        limit: pageSize + 1,
      }),
    );
    const entries = rows
      .slice(0, pageSize)
      .map(({ id, date, action, detail }) => ({ id, date: date.toISOString(), action, detail }));
    return { entries, nextCursor: rows.length > pageSize ? (entries.at(-1)?.id ?? null) : null };
  }
}
