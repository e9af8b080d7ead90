import { channels, type Channel } from '@postern/contracts/outbox';
import { max } from 'date-fns/max';
import { min } from 'date-fns/min';
import type { Database } from '../../db/database';
import { addMilliseconds, type Clock } from '../../platform/clock';
import type { ListListeners } from '../listeners';
import { Notification, type NotificationRow } from './outbox.entity';
import { DeliveryError, describeMissingChannel, refusedCopies, testLabel, type Transport } from './transport';

const batchSize = 5;
const attemptTimeoutMs = 60_000;

/**
 * A worker leases a notification while it sends it. The lease is short and is renewed, so that another worker
 * takes over soon after a process is killed.
 */
const leaseMs = 10_000;
const notLeased = new Date(0);

/** The delay is five seconds after the first failure, and doubles each time up to 15 minutes. */
function computeRetryDelayMs(attempts: number): number {
  return Math.min(5000 * 2 ** (attempts - 1), 15 * 60_000);
}

/** Decides whether and when a notification is tried again after a failed attempt. */
function planRetry(row: NotificationRow, error: DeliveryError, now: Date): Partial<NotificationRow> {
  const { isPermanent, retryAt } = error.details;
  const attempts = row.attempts + 1;
  const leasedUntil = retryAt ? min([retryAt, row.giveUpAt]) : notLeased;
  return {
    state: now < row.giveUpAt && !isPermanent ? 'pending' : 'failed',
    attempts,
    leasedUntil,
    lastError: isPermanent ? `Refused permanently, so retries have stopped. ${error.message}` : error.message,
    nextAttemptAt: max([addMilliseconds(now, computeRetryDelayMs(attempts)), leasedUntil]),
  };
}

/** Sends each queued notification at least once. Any number of processes may do so on one database. */
export class DeliveryService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    readonly transports: ReadonlyMap<Channel, Transport>,
    private readonly listListeners: ListListeners,
  ) {}

  /**
   * Runs once after the server starts. A restart often comes with corrected settings, so every undelivered
   * notification that is within its three days becomes due at once, unless its receiver asked for a wait. Those whose
   * channel is no longer set up get an error that says so.
   */
  resume(): Promise<void> {
    const now = this.clock();
    const missingChannels = channels.filter((channel) => !this.transports.has(channel));
    return this.db.write(async (tx) => {
      await tx.nativeUpdate(Notification, { state: 'failed', giveUpAt: { $gt: now } }, { state: 'pending' });
      const waiting = { state: 'pending', nextAttemptAt: { $gt: now }, leasedUntil: { $lte: now } } as const;
      await tx.nativeUpdate(Notification, waiting, { nextAttemptAt: now });
      for (const channel of missingChannels) {
        const lastError = describeMissingChannel(channel);
        await tx.nativeUpdate(Notification, { state: 'pending', channel }, { lastError });
      }
    });
  }

  /** Attempts every notification that is due on one channel. `stopSignal` fires when the server shuts down. */
  async deliverDue(channel: Channel, stopSignal: AbortSignal): Promise<void> {
    const transport = this.transports.get(channel);
    if (!transport) return;
    while (!stopSignal.aborted) {
      const rows = await this.leaseBatch(channel);
      if (rows.length === 0) return;
      // Every attempt must finish before an error is thrown, so that none is left running after a shutdown.
      const results = await Promise.allSettled(
        rows.map((row) => this.deliverOne(transport, row, stopSignal)),
      );
      for (const result of results) if (result.status === 'rejected') throw result.reason;
    }
  }

  private async leaseBatch(channel: Channel): Promise<NotificationRow[]> {
    const now = this.clock();
    const due = {
      state: 'pending',
      channel,
      nextAttemptAt: { $lte: now },
      leasedUntil: { $lte: now },
    } as const;
    // Most polls find nothing, so a read comes first and saves them from taking the write lock.
    const firstDue = await this.db.read((em) => em.findOne(Notification, due, { fields: ['id'] }));
    if (!firstDue) return [];
    return this.db.write(async (tx) => {
      await this.db.lock(tx, `outbox ${channel}`);
      // Rows with the fewest attempts come first, so that a backlog of failures does not delay a new notification.
      const rows = await tx.find(Notification, due, {
        orderBy: { attempts: 'asc', id: 'asc' },
        limit: batchSize,
      });
      for (const row of rows) row.leasedUntil = addMilliseconds(now, leaseMs);
      return rows;
    });
  }

  /** Makes one attempt, records its result, and releases the lease. */
  private async deliverOne(
    transport: Transport,
    row: NotificationRow,
    stopSignal: AbortSignal,
  ): Promise<void> {
    const outcome = await this.sendWithLease(transport, row, stopSignal);
    const now = this.clock();
    if (typeof outcome === 'string') {
      await this.updateIfPending(
        row,
        {
          state: 'delivered',
          attempts: row.attempts + 1,
          leasedUntil: notLeased,
          deliveredAt: now,
          payload: '',
          lastError: null,
          reply: row.label === testLabel ? outcome : null,
        },
        outcome.startsWith(refusedCopies) ? outcome : undefined,
      );
    } else if (stopSignal.aborted) {
      // An attempt that a shutdown interrupted does not count as a failure.
      await this.updateIfPending(row, { leasedUntil: notLeased });
    } else {
      await this.updateIfPending(row, planRetry(row, outcome, now));
    }
  }

  /** Sends the notification, and renews its lease meanwhile. Returns the receiver's reply, or the failure. */
  private async sendWithLease(
    transport: Transport,
    row: NotificationRow,
    stopSignal: AbortSignal,
  ): Promise<string | DeliveryError> {
    let lastRenewal: Promise<void> | undefined;
    const renewalTimer = setInterval(() => {
      const leasedUntil = addMilliseconds(this.clock(), leaseMs);
      lastRenewal = this.updateIfPending(row, { leasedUntil }).catch(() => undefined);
    }, leaseMs / 4);
    const attempt = new AbortController();
    const abortAttempt = (): void => attempt.abort();
    const timeoutTimer = setTimeout(abortAttempt, attemptTimeoutMs);
    stopSignal.addEventListener('abort', abortAttempt);

    try {
      return await transport.send(row, this.clock(), attempt.signal);
    } catch (error) {
      return error instanceof DeliveryError ? error : new DeliveryError('Sending failed on our side.');
    } finally {
      clearInterval(renewalTimer);
      clearTimeout(timeoutTimer);
      stopSignal.removeEventListener('abort', abortAttempt);
      // A renewal that finished after the caller released the lease would take it again.
      await lastRenewal;
    }
  }

  /** The operator may dismiss a notification while it is being sent, and this update must not undo that. */
  private async updateIfPending(
    { id, replyId }: NotificationRow,
    changes: Partial<NotificationRow>,
    problem?: string,
  ): Promise<void> {
    await this.db.write(async (tx) => {
      if (replyId && changes.state === 'delivered')
        for (const markSent of this.listListeners('replySent')) await markSent(tx, replyId, problem);
      await tx.nativeUpdate(Notification, { id, state: 'pending' }, changes);
    });
  }
}
