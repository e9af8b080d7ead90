import { dayMs } from '@postern/contracts/days';
import { channels, type Channel, type Delivery } from '@postern/contracts/outbox';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { addMilliseconds, type Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { Refusal } from '../../platform/errors';
import {
  createNoticeId,
  quoteReply,
  type MailContent,
  type NotificationContent,
} from '../../platform/notification';
import type { TrustedTimeService } from '../trusted-time/trusted-time.service';
import type { Channels } from './channels';
import { toDelivery, undelivered } from './delivery-log.service';
import { forgetAddress, isSameAddress } from './forget-address';
import type { NotificationFilter, NotificationWriter } from './notification-writer';
import { Notification, type NotificationRow } from './outbox.entity';
import { describeMissingChannel, testLabel } from './transport';

const retryForMs = 3 * dayMs;
const keepFinishedForMs = 30 * dayMs;

type DismissalFilter =
  | { id: number }
  | { messageId: number; label?: string }
  | { messageId: number; replyId: null }
  | { replyId: number; recipient?: string }
  | { entryId: number };

/** The column is unique and each channel has its own row, so the stored key includes the channel. */
function toStoredKey(channel: Channel, dedupeKey: string): string {
  return `${channel} ${dedupeKey}`;
}

/**
 * The queue of notifications for the operator. A notification is queued in the same transaction as the event that
 * caused it, so neither is stored without the other. `DeliveryService` sends it afterward.
 */
export class OutboxService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    readonly channels: Channels,
    private readonly deps: { readonly trustedTime: TrustedTimeService; readonly writer: NotificationWriter },
  ) {}

  /** Queues the notification on each channel. With a `dedupeKey`, `wasQueued` can tell later that it was queued. */
  enqueue(tx: Tx, content: NotificationContent, dedupeKey?: string): void {
    const now = this.clock();
    for (const [channel, transport] of this.channels.transports) {
      const payload = transport.serialize(content, now);
      if (payload === undefined) continue;
      const isMail = channel === 'mail';
      const addresses = content.recipients?.filter(
        (address, index, all) => all.findIndex((other) => isSameAddress(other, address)) === index,
      );
      for (const [index, recipient] of ((isMail && addresses) || [undefined]).entries())
        tx.create(Notification, {
          ...this.buildNewSchedule(),
          uid: createNoticeId(isMail && content.isAboutReport),
          channel,
          label: content.label,
          messageId: content.messageId,
          personId: isMail ? content.personId : undefined,
          replyId: content.replyId,
          recipient,
          entryId: content.entryId,
          once: dedupeKey && index === 0 ? toStoredKey(channel, dedupeKey) : undefined,
          payload,
          attempts: 0,
          createdAt: now,
          leasedUntil: new Date(0),
        });
    }
  }

  async wasQueued(tx: Tx, dedupeKey: string): Promise<boolean> {
    const storedKeys = channels.map((channel) => toStoredKey(channel, dedupeKey));
    return (await tx.count(Notification, { once: storedKeys })) > 0;
  }

  /** Queues a test of the webhook. Mail has a test of its own, which also reads it back. */
  async sendTest(): Promise<void> {
    if (!this.config.webhookUrl)
      throw new Refusal('invalid', 'Set up a webhook first, in Settings or WEBHOOK_URL.');
    const text = `This is a test from ${this.config.site.publicUrl}. Notifications reach you here.`;
    const content = { type: 'test', label: testLabel, webhook: { text, data: {} } };
    await this.db.write((tx) => Promise.resolve(this.enqueue(tx, content)));
  }

  /** Makes an undelivered notification due now, and restarts its three days of retries. */
  retry(id: number): Promise<void> {
    return this.db.write(async (tx) => {
      const row = await tx.findOne(Notification, { id });
      if (row?.state === 'failed' && !row.payload)
        throw new Refusal(
          'invalid',
          'This notice was sent and came back. Its content is gone, so dismiss it.',
        );
      if (!row) return;
      // A notification that is not due is not being sent, so its lease can only be a wait that the receiver asked for.
      const isWaiting = row.channel === 'webhook' && row.nextAttemptAt > this.clock();
      await this.makeDue(tx, row.channel, { id });
      if (isWaiting) await tx.nativeUpdate(Notification, { id }, { leasedUntil: new Date(0) });
    });
  }

  /** Makes the undelivered copies of a reply due now, or only that to one address. Returns how many there are. */
  async retryCopies(tx: Tx, replyId: number, address?: string): Promise<number> {
    return this.makeDue(tx, 'mail', await this.matchCopies(tx, replyId, address));
  }

  dismiss(id: number): Promise<void> {
    return this.db.write((tx) => this.dismissUndelivered(tx, { id }));
  }

  /** Cancels the matching notifications that have not been delivered, and erases their content. */
  async dismissUndelivered(tx: Tx, filter: DismissalFilter): Promise<void> {
    const isReply = 'replyId' in filter && filter.replyId !== null;
    const matching = isReply ? await this.matchCopies(tx, filter.replyId, filter.recipient) : filter;
    const dismissed = { state: 'dismissed', payload: '', lastError: null } as const;
    await this.deps.writer.update(tx, { $and: [matching, undelivered] }, dismissed);
  }

  forgetAddress(tx: Tx, address: string): Promise<void> {
    return forgetAddress(tx, this.deps.writer, address);
  }

  /** Finds the notice that the first of these Message-IDs names. The host is ignored, as PUBLIC_URL may have changed. */
  async findNotice(
    tx: Tx,
    mailIds: readonly string[],
  ): Promise<{ id: number; messageId: number | null } | undefined> {
    const uids = mailIds.flatMap((mailId) => /^<?([\w-]+)@/.exec(mailId.trim().toLowerCase())?.[1] ?? []);
    const rows = await tx.find(Notification, { uid: uids, channel: 'mail', replyId: null });
    const [row] = rows.sort((one, other) => uids.indexOf(one.uid) - uids.indexOf(other.uid));
    return row && { id: row.id, messageId: row.messageId ?? null };
  }

  /** Shows a notice that came back as failed. It has no content left, so it can only be dismissed. */
  async markBounced(tx: Tx, id: number, cause: string): Promise<void> {
    await this.deps.writer.update(
      tx,
      { id, state: { $ne: 'dismissed' } },
      // A bounce may arrive before the attempt is recorded, which leaves a row with a time of delivery alone.
      {
        state: 'failed',
        payload: '',
        lastError: `It came back: ${quoteReply(cause)}`,
        deliveredAt: this.clock(),
      },
    );
  }

  listWaitingFor(tx: Tx, personId: number): Promise<NotificationRow[]> {
    return tx.find(Notification, { personId, ...undelivered }, { disableIdentityMap: true });
  }

  /** Sends the mail that waits for a person to their new address. */
  async readdress(tx: Tx, personId: number, to: string): Promise<void> {
    for (const row of await tx.find(Notification, { personId, payload: { $ne: '' } }))
      row.payload = JSON.stringify({ ...(JSON.parse(row.payload) as MailContent), to });
  }

  /** Lists every notification about these messages, for a privacy export. Only undelivered ones still have content. */
  async exportForMessages(tx: Tx, messageIds: number[]): Promise<(Delivery & { content: unknown })[]> {
    const rows = await tx.find(Notification, { messageId: messageIds }, { orderBy: { id: 'asc' } });
    return rows.map((row) => ({
      ...toDelivery(row),
      // A copy may have gone to someone other than the person who asks.
      recipient: null,
      content: row.payload ? (JSON.parse(row.payload) as unknown) : null,
    }));
  }

  async hasUnsentReply(tx: Tx, messageId: number): Promise<boolean> {
    return (await tx.count(Notification, { messageId, replyId: { $ne: null }, ...undelivered })) > 0;
  }

  /** With `replyIds`, only the copies of those thread entries and the notices that quote them are moved. */
  async moveToMessage(tx: Tx, fromId: number, toId: number, replyIds?: number[]): Promise<void> {
    const ofEntries = replyIds && { $or: [{ replyId: replyIds }, { entryId: replyIds }] };
    await tx.nativeUpdate(Notification, { messageId: fromId, ...ofEntries }, { messageId: toId });
  }

  /** Files the notices of a message under the entry that its first message has become, so that they go when that does. */
  async moveToEntry(tx: Tx, messageId: number, entryId: number): Promise<void> {
    await tx.nativeUpdate(Notification, { messageId, replyId: null, entryId: null }, { entryId });
  }

  async deleteForMessages(tx: Tx, messageIds: number[]): Promise<void> {
    await tx.nativeDelete(Notification, { messageId: messageIds });
  }

  /** Deletes old notifications that were delivered or dismissed. A failed one stays until the operator acts on it. */
  async prune(): Promise<void> {
    const now = await this.deps.trustedTime.now();
    if (!now) return;
    const old = { nextAttemptAt: { $lt: addMilliseconds(now, -keepFinishedForMs) } };
    await this.db.write((tx) => tx.nativeDelete(Notification, { ...old, state: ['delivered', 'dismissed'] }));
  }

  private async matchCopies(tx: Tx, replyId: number, address?: string): Promise<NotificationFilter> {
    const copies = await tx.find(Notification, { replyId }, { fields: ['recipient'] });
    const chosen = copies.filter(
      ({ recipient }) => address === undefined || isSameAddress(recipient, address),
    );
    return { id: chosen.map(({ id }) => id) };
  }

  /** The error is cleared, because it is no longer the reason why the notification has not arrived. */
  private async makeDue(tx: Tx, channel: Channel, filter: NotificationFilter): Promise<number> {
    const sendable = { $and: [filter, undelivered, { payload: { $ne: '' } }] };
    if (!this.channels.transports.has(channel) && (await tx.count(Notification, sendable)) > 0)
      throw new Refusal('invalid', describeMissingChannel(channel));
    return this.deps.writer.update(tx, sendable, { ...this.buildNewSchedule(), lastError: null });
  }

  private buildNewSchedule(): Pick<NotificationRow, 'state' | 'nextAttemptAt' | 'giveUpAt'> {
    const now = this.clock();
    return { state: 'pending', nextAttemptAt: now, giveUpAt: addMilliseconds(now, retryForMs) };
  }
}
