import type { ActivityPage } from '@postern/contracts/account';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { may, type Actor } from '../../platform/actor';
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

  record(tx: Tx, action: string, detail: string, by: Pick<Actor, 'id'>): void {
    tx.create(Activity, { date: this.clock(), action, detail, personId: by.id });
  }

  /** An owner gets everyone's entries, and anyone else their own. */
  async list(actor: Actor, cursor?: number | null): Promise<ActivityPage> {
    const filter = {
      ...(cursor ? { id: { $lt: cursor } } : {}),
      ...(!may(actor, 'team') && { personId: actor.id }),
    };
    const rows = await this.db.read((em) =>
      em.find(Activity, filter, {
        orderBy: { id: 'desc' },
        limit: pageSize + 1,
      }),
    );
    const entries = rows.slice(0, pageSize).map(({ id, date, action, detail, personId }) => ({
      id,
      date: date.toISOString(),
      action,
      detail,
      personId: personId ?? null,
    }));
    return { entries, nextCursor: rows.length > pageSize ? (entries.at(-1)?.id ?? null) : null };
  }
}
