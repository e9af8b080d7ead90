import { setTimeout as sleep } from 'node:timers/promises';
import { channels, type Channel } from '@postern/contracts/outbox';
import { max } from 'date-fns/max';
import { min } from 'date-fns/min';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { addMilliseconds, type Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import type { Channels } from './channels';
import type { NotificationWriter } from './notification-writer';
import { Notification, type NotificationRow } from './outbox.entity';
import { DeliveryError, describeMissingChannel, testLabel, type Outcome, type Transport } from './transport';

export const pollMs = 1000;

/** A channel makes five attempts at a time. One that has taken a second makes room for another, up to 20 in all. */
const maxFreshAttempts = 5;
const maxAttempts = 20;

/** A reply that is cut off may have arrived and would go again, so a shutdown gives it this long to finish. */
const replyGraceMs = 5000;

/** One attempt sends these rows: a notification, or the copies of a reply that have the same content. */
type Batch = readonly [NotificationRow, ...NotificationRow[]];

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

function describeSettings({ mail, mailOAuth, webhookUrl, webhookFormat }: Config): string {
  return JSON.stringify([mail, mailOAuth, webhookUrl, webhookFormat]);
}

/** Sends each queued notification at least once. Any number of processes may do so on one database. */
export class DeliveryService {
  /** This process never leases a row that it is sending, or whose outcome it has yet to store. */
  private readonly heldIds = new Set<number>();
  /** The database failed when these attempts ended. Forgetting their outcomes would send a second copy. */
  private readonly unrecorded = new Map<Batch, Outcome | DeliveryError>();
  /** The queue was last resumed for these settings. */
  private knownSettings: string;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly channels: Channels,
    private readonly writer: NotificationWriter,
  ) {
    this.knownSettings = describeSettings(config);
  }

  /**
   * Runs after the server starts and when its settings change. They may have been corrected, so every undelivered
   * notification that is within its three days becomes due at once, unless its receiver asked for a wait. Those whose
   * channel is no longer set up get an error that says so.
   */
  resume(): Promise<void> {
    const now = this.clock();
    const missingChannels = channels.filter((channel) => !this.channels.transports.has(channel));
    return this.db.write(async (tx) => {
      await this.writer.lock(tx);
      // The author of a refused reply was told, and may have sent it another way. A bounced notice has no content.
      const givenUp = {
        state: 'failed',
        giveUpAt: { $gt: now },
        replyId: null,
        payload: { $ne: '' },
      } as const;
      await this.writer.update(tx, givenUp, { state: 'pending' });
      const waiting = { state: 'pending', nextAttemptAt: { $gt: now }, leasedUntil: { $lte: now } } as const;
      await tx.nativeUpdate(Notification, waiting, { nextAttemptAt: now });
      for (const channel of missingChannels)
        await this.writer.update(
          tx,
          { state: 'pending', channel },
          { lastError: describeMissingChannel(channel) },
        );
    });
  }

  /**
   * Attempts every notification that is due on one channel, and those that come due while an attempt is under way.
   * `stopSignal` fires when the server shuts down.
   */
  async deliverDue(channel: Channel, stopSignal: AbortSignal): Promise<void> {
    const startTimes = new Map<Promise<unknown>, number>();
    // Every attempt must finish before an error is thrown, so that none is left running after a shutdown.
    const errors = new Set<unknown>();
    const keepError = (error: unknown): [] => {
      if (errors.size === 0) errors.add(error);
      return [];
    };
    while (!stopSignal.aborted) {
      const wasIdle = startTimes.size === 0;
      await this.followSettings().catch(keepError);
      for (const [batch, outcome] of this.unrecorded)
        if (batch[0].channel === channel) await this.record(batch, outcome).catch(keepError);
      const fresh = [...startTimes.values()].filter((time) => performance.now() - time < pollMs);
      const room = Math.min(maxFreshAttempts - fresh.length, maxAttempts - startTimes.size);
      const hasRoom = room > 0 && this.channels.transports.has(channel);
      for (const batch of hasRoom ? await this.lease(channel, room).catch(keepError) : []) {
        const attempt: Promise<unknown> = this.deliver(batch, stopSignal)
          .catch(keepError)
          .finally(() => startTimes.delete(attempt));
        startTimes.set(attempt, performance.now());
      }
      if (startTimes.size > 0)
        await Promise.race([...startTimes.keys(), sleep(pollMs, null, { ref: false })]);
      else if (wasIdle) break;
    }
    await Promise.all(startTimes.keys());
    for (const error of errors) throw error;
  }

  private async followSettings(): Promise<void> {
    const settings = describeSettings(this.config);
    if (settings === this.knownSettings) return;
    await this.resume();
    this.knownSettings = settings;
  }

  private async lease(channel: Channel, limit: number): Promise<Batch[]> {
    const now = this.clock();
    const due = {
      state: 'pending' as const,
      channel,
      nextAttemptAt: { $lte: now },
      leasedUntil: { $lte: now },
      id: { $nin: [...this.heldIds] },
    };
    // Most polls find nothing, so a read comes first and saves them from taking the write lock.
    const firstDue = await this.db.read((em) => em.findOne(Notification, due, { fields: ['id'] }));
    if (!firstDue) return [];
    return this.db.write(async (tx) => {
      await this.db.lock(tx, `outbox ${channel}`);
      // Rows with the fewest attempts come first, so that a backlog of failures does not delay a new notification.
      const rows = await tx.find(Notification, due, { orderBy: { attempts: 'asc', id: 'asc' }, limit });
      const batches: Batch[] = [];
      for (const row of rows) {
        if (batches.some((batch) => batch.includes(row))) continue;
        const { replyId, payload } = row;
        const copies = row.recipient
          ? await tx.find(Notification, { ...due, replyId, payload }, { orderBy: { id: 'asc' } })
          : [];
        batches.push([row, ...copies.filter((copy) => copy !== row)]);
      }
      for (const row of batches.flat()) row.leasedUntil = addMilliseconds(this.clock(), leaseMs);
      return batches;
    });
  }

  /** Makes one attempt, records its outcome, and releases the lease. */
  private async deliver(batch: Batch, stopSignal: AbortSignal): Promise<void> {
    const settings = describeSettings(this.config);
    const transport = this.channels.transports.get(batch[0].channel);
    if (!transport) return this.setLease(batch, notLeased);
    for (const { id } of batch) this.heldIds.add(id);
    const outcome = await this.sendWithLease(transport, batch, stopSignal);
    // An attempt that a shutdown interrupted does not count as a failure, nor does one with settings that have changed since.
    const isOutdated = stopSignal.aborted || settings !== describeSettings(this.config);
    if (isOutdated && outcome instanceof DeliveryError) {
      for (const { id } of batch) this.heldIds.delete(id);
      return this.setLease(batch, notLeased);
    }
    try {
      await this.record(batch, outcome);
    } catch (error) {
      this.unrecorded.set(batch, outcome);
      throw error;
    }
  }

  /** Sends the batch, and renews its lease meanwhile. */
  private async sendWithLease(
    transport: Transport,
    batch: Batch,
    stopSignal: AbortSignal,
  ): Promise<Outcome | DeliveryError> {
    const [{ uid, payload, createdAt, recipient }] = batch;
    const recipients = recipient ? batch.flatMap((row) => row.recipient ?? []) : undefined;
    let renewals: Promise<unknown> = Promise.resolve();
    const renewalTimer = setInterval(() => {
      const renewal = this.setLease(batch, addMilliseconds(this.clock(), leaseMs));
      renewals = Promise.allSettled([renewals, renewal]);
    }, leaseMs / 4);
    const attempt = new AbortController();
    let graceTimer: NodeJS.Timeout | undefined;
    const stop = (): void => {
      graceTimer = setTimeout(() => attempt.abort(), recipient ? replyGraceMs : 0);
    };
    if (stopSignal.aborted) attempt.abort();
    // A signal of its own keeps Node from warning of more than ten listeners on the shared one.
    const stopping = AbortSignal.any([stopSignal]);
    stopping.addEventListener('abort', stop);

    try {
      return await transport.send({ uid, payload, createdAt, recipients }, this.clock(), attempt.signal);
    } catch (error) {
      return error instanceof DeliveryError ? error : new DeliveryError('Sending failed on our side.');
    } finally {
      clearInterval(renewalTimer);
      clearTimeout(graceTimer);
      stopping.removeEventListener('abort', stop);
      // A renewal that finished after the caller released the lease would take it again.
      await renewals;
    }
  }

  private async setLease(batch: Batch, leasedUntil: Date): Promise<void> {
    const id = batch.map((row) => row.id);
    await this.db.write((tx) => tx.nativeUpdate(Notification, { id }, { leasedUntil }));
  }

  private async record(batch: Batch, outcome: Outcome | DeliveryError): Promise<void> {
    await this.db.write(async (tx) => {
      for (const row of batch) {
        const result =
          outcome instanceof DeliveryError
            ? outcome
            : (outcome.refusals?.get(row.recipient ?? '') ?? outcome.reply);
        if (typeof result === 'string') await this.recordDelivery(tx, row, result);
        else await this.recordFailure(tx, row, result);
      }
    });
    this.unrecorded.delete(batch);
    for (const { id } of batch) this.heldIds.delete(id);
  }

  /** A notification that was dismissed while it was being sent has gone all the same. */
  private async recordDelivery(
    tx: Tx,
    { id, attempts, label }: NotificationRow,
    reply: string,
  ): Promise<void> {
    await this.writer.update(
      tx,
      { id, deliveredAt: null },
      {
        state: 'delivered',
        attempts: attempts + 1,
        leasedUntil: notLeased,
        deliveredAt: this.clock(),
        payload: '',
        lastError: null,
        reply: label === testLabel ? reply : null,
      },
    );
  }

  /** Someone may have dismissed or retried the notification while it was being sent, and this must not undo that. */
  private async recordFailure(tx: Tx, { id }: NotificationRow, error: DeliveryError): Promise<void> {
    const pending = { id, state: 'pending' } as const;
    const row = await tx.findOne(Notification, pending);
    if (row) await this.writer.update(tx, pending, planRetry(row, error, this.clock()));
  }
}
