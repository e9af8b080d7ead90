import { channels, type Channel } from '@postern/contracts/outbox';
import { later, type Clock } from '../../platform/clock';
import type { Database } from '../../db/database';
import { DeliveryError, describeMissingChannel, type Transport } from './transport';
import { Notification, type NotificationRow } from './outbox.entity';

const atOnce = 5;
const attemptLimitMs = 60_000;

/** Short and renewed, so that what a killed process was sending is soon taken up again. */
const leaseMs = 10_000;

/** Five seconds after the first failure, doubling to a quarter of an hour. */
function backoffMs(attempts: number): number {
  return Math.min(5000 * 2 ** (attempts - 1), 15 * 60_000);
}

/** Sends what the outbox holds, at least once. Any number of processes may run it on one database. */
export class DeliveryService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    readonly transports: ReadonlyMap<Channel, Transport>,
  ) {}

  /** A restart often brings the fix, so nothing waits out its backoff after one. It can also take a channel away. */
  resume(): Promise<void> {
    const now = this.clock();
    return this.db.write(async (tx) => {
      const waiting = { state: 'pending', nextAttemptAt: { $gt: now } } as const;
      await tx.nativeUpdate(Notification, waiting, { nextAttemptAt: now });
      for (const channel of channels.filter((name) => !this.transports.has(name)))
        await tx.nativeUpdate(
          Notification,
          { state: 'pending', channel },
          { lastError: describeMissingChannel(channel) },
        );
    });
  }

  /** Tries everything on one channel that is due. */
  async deliverDue(channel: Channel, stopping: AbortSignal): Promise<void> {
    const transport = this.transports.get(channel);
    while (transport && !stopping.aborted) {
      const rows = await this.lease(channel);
      if (rows.length === 0) return;
      const outcomes = await Promise.allSettled(rows.map((row) => this.attempt(transport, row, stopping)));
      for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    }
  }

  private async lease(channel: Channel): Promise<NotificationRow[]> {
    const now = this.clock();
    const due = {
      state: 'pending',
      channel,
      nextAttemptAt: { $lte: now },
      leasedUntil: { $lte: now },
    } as const;
    // Most polls find nothing, and should not take the write lock for that.
    if (!(await this.db.read((em) => em.findOne(Notification, due, { fields: ['id'] })))) return [];
    return this.db.write(async (tx) => {
      await this.db.lock(tx, `outbox ${channel}`);
      // Those tried least come first, so that a backlog does not hold up a new message.
      const rows = await tx.find(Notification, due, {
        orderBy: { attempts: 'asc', id: 'asc' },
        limit: atOnce,
      });
      for (const row of rows) row.leasedUntil = later(now, leaseMs);
      return rows;
    });
  }

  private async attempt(transport: Transport, row: NotificationRow, stopping: AbortSignal): Promise<void> {
    // It may be dismissed while it is on its way.
    const update = (changes: Partial<NotificationRow>): Promise<number> =>
      this.db.write((tx) => tx.nativeUpdate(Notification, { id: row.id, state: 'pending' }, changes));
    let renewing: Promise<unknown> | undefined;
    const renewal = setInterval(() => {
      renewing = update({ leasedUntil: later(this.clock(), leaseMs) }).catch(() => undefined);
    }, leaseMs / 4);
    const cutOff = new AbortController();
    const abort = (): void => cutOff.abort();
    const limit = setTimeout(abort, attemptLimitMs);
    stopping.addEventListener('abort', abort);

    const lastError = await transport.send(row, this.clock(), cutOff.signal).then(
      () => undefined,
      (error: unknown) => (error instanceof DeliveryError ? error.message : 'Sending failed on our side.'),
    );
    clearInterval(renewal);
    clearTimeout(limit);
    stopping.removeEventListener('abort', abort);
    await renewing;

    const [now, attempts, leasedUntil] = [this.clock(), row.attempts + 1, new Date(0)];
    if (lastError === undefined) {
      await update({
        state: 'delivered',
        attempts,
        leasedUntil,
        deliveredAt: now,
        payload: '',
        lastError: null,
      });
    } else if (stopping.aborted) {
      await update({ leasedUntil });
    } else {
      const state = now < row.giveUpAt ? 'pending' : 'failed';
      await update({
        state,
        attempts,
        leasedUntil,
        lastError,
        nextAttemptAt: later(now, backoffMs(attempts)),
      });
    }
  }
}
