import { randomUUID } from 'node:crypto';
import { dayMs } from '@postern/contracts/days';
import {
  channels,
  type Channel,
  type Delivery,
  type DeliveryPage,
  type DeliveryQuery,
  type OutboxStatus,
} from '@postern/contracts/outbox';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { addMilliseconds, type Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { Refusal } from '../../platform/errors';
import type { MailContent, NotificationContent } from '../../platform/notification';
import type { CopyService } from '../copy/copy.service';
import type { Calls, ListListeners } from '../listeners';
import type { TrustedTimeService } from '../trusted-time/trusted-time.service';
import { MailTransport } from './mail-transport';
import { Notification, type NotificationRow } from './outbox.entity';
import { DeliveryError, describeMissingChannel, testLabel, type Transport } from './transport';
import { chooseFormat } from './webhook-formats';
import { WebhookTransport } from './webhook-transport';

const pageSize = 25;
const retryForMs = 3 * dayMs;
const keepFinishedForMs = 30 * dayMs;
const undelivered: { state: Delivery['state'][] } = { state: ['pending', 'failed'] };

/** The column is unique and each channel has its own row, so the stored key includes the channel. */
function toStoredKey(channel: Channel, dedupeKey: string): string {
  return `${channel} ${dedupeKey}`;
}

function toDelivery(row: NotificationRow): Delivery {
  const { id, channel, label, state, attempts } = row;
  const at = state === 'pending' ? row.nextAttemptAt : row.deliveredAt;
  return {
    id,
    channel,
    label,
    state,
    attempts,
    messageId: row.messageId ?? null,
    lastError: row.lastError ?? null,
    reply: row.reply ?? null,
    createdAt: row.createdAt.toISOString(),
    at: at?.toISOString() ?? null,
  };
}

/**
 * The queue of notifications for the operator. A notification is queued in the same transaction as the event that
 * caused it, so neither is stored without the other. `DeliveryService` sends it afterward.
 */
export class OutboxService {
  /** Each channel that is set up has a transport. */
  readonly transports = new Map<Channel, Transport>();
  private readonly webhookKey: Buffer;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly trustedTime: TrustedTimeService,
    copy: CopyService,
    webhookSecret: string,
    listListeners: ListListeners,
  ) {
    const { mail, webhookUrl } = config;
    this.webhookKey = Buffer.from(webhookSecret, 'base64url');
    const readSiteName = async (): Promise<string> => (await copy.readOrLastKnown()).brand.name;
    const readFile: Calls['readReplyFile'] = async function* (file) {
      for (const read of listListeners('readReplyFile')) yield* read(file);
    };
    if (mail) this.transports.set('mail', new MailTransport(mail, config, readSiteName, readFile));
    if (webhookUrl) this.transports.set('webhook', new WebhookTransport(webhookUrl, this.webhookKey, config));
  }

  /** Queues the notification on each channel. With a `dedupeKey`, `wasQueued` can tell later that it was queued. */
  enqueue(tx: Tx, content: NotificationContent, dedupeKey?: string): void {
    const now = this.clock();
    for (const [channel, transport] of this.transports) {
      const payload = transport.serialize(content, now);
      if (payload === undefined) continue;
      tx.create(Notification, {
        ...this.buildNewSchedule(),
        uid: randomUUID(),
        channel,
        label: content.label,
        messageId: content.messageId,
        personId: channel === 'mail' ? content.personId : undefined,
        replyId: content.replyId,
        once: dedupeKey && toStoredKey(channel, dedupeKey),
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

  /** Sends a mail without queueing it. A mail that holds a secret goes this way, because the queue is stored. */
  async sendMailNow(mail: MailContent): Promise<void> {
    const now = this.clock();
    const notification = { uid: randomUUID(), payload: JSON.stringify(mail), createdAt: now };
    const transport = this.transports.get('mail');
    if (!transport) throw new Refusal('unavailable', 'No mail can be sent, because SMTP_URL is not set.');
    await transport.send(notification, now, AbortSignal.timeout(30_000)).catch((error: unknown) => {
      throw error instanceof DeliveryError
        ? new Refusal('unavailable', `The mail was not sent: ${error.message}`)
        : error;
    });
  }

  async sendTest(): Promise<void> {
    if (this.transports.size === 0)
      throw new Refusal('invalid', 'Set SMTP_URL or WEBHOOK_URL first, and restart.');
    const text = `This is a test from ${this.config.site.publicUrl}. Notifications reach you here.`;
    const content = {
      type: 'test',
      label: testLabel,
      mail: { subject: 'Test notification', text },
      webhook: { text, data: {} },
    };
    await this.db.write((tx) => Promise.resolve(this.enqueue(tx, content)));
  }

  /** Makes an undelivered notification due now, and restarts its three days of retries. */
  retry(id: number): Promise<void> {
    return this.db.write(async (tx) => {
      const row = await tx.findOne(Notification, { id });
      if (row && !this.transports.has(row.channel))
        throw new Refusal('invalid', describeMissingChannel(row.channel));
      // A notification that is not due is not being sent, so its lease can only be a wait that the receiver asked for.
      const isWaiting = row !== null && row.nextAttemptAt > this.clock();
      const changes = { ...this.buildNewSchedule(), ...(isWaiting && { leasedUntil: new Date(0) }) };
      await tx.nativeUpdate(Notification, { id, ...undelivered }, changes);
    });
  }

  dismiss(id: number): Promise<void> {
    return this.db.write((tx) => this.dismissUndelivered(tx, { id }));
  }

  /** Cancels the matching notifications that have not been delivered, and erases their content. */
  async dismissUndelivered(
    tx: Tx,
    filter:
      | { id: number }
      | { messageId: number; label?: string }
      | { personId: number; messageId: { $nin: number[] } },
  ): Promise<void> {
    const dismissed = { state: 'dismissed', payload: '', lastError: null } as const;
    await tx.nativeUpdate(Notification, { ...filter, ...undelivered }, dismissed);
  }

  /** Sends the mail that waits for a person to their new address. */
  async readdress(tx: Tx, personId: number, to: string): Promise<void> {
    for (const row of await tx.find(Notification, { personId, ...undelivered }))
      row.payload = JSON.stringify({ ...(JSON.parse(row.payload) as MailContent), to });
  }

  async getStatus(): Promise<OutboxStatus> {
    const { mail, webhookUrl, webhookFormat } = this.config;
    return {
      mail: mail ? { server: new URL(mail.url).host, to: mail.to } : null,
      webhook: webhookUrl
        ? {
            host: new URL(webhookUrl).host,
            format: chooseFormat(webhookUrl, webhookFormat),
            secret: `whsec_${this.webhookKey.toString('base64')}`,
          }
        : null,
      troubled: await this.db.read((em) =>
        em.count(Notification, { ...undelivered, lastError: { $ne: null } }),
      ),
    };
  }

  async list({ messageId, onlyUndelivered, cursor }: DeliveryQuery): Promise<DeliveryPage> {
    const filter = {
      ...(messageId !== undefined && { messageId }),
      ...(onlyUndelivered && undelivered),
      ...(cursor ? { id: { $lt: cursor } } : {}),
    };
    const rows = await this.db.read((em) =>
      em.find(Notification, filter, { orderBy: { id: 'desc' }, limit: pageSize + 1 }),
    );
    const deliveries = rows.slice(0, pageSize).map(toDelivery);
    return { deliveries, nextCursor: rows.length > pageSize ? (deliveries.at(-1)?.id ?? null) : null };
  }

  /** Lists every notification about these messages, for a privacy export. Only undelivered ones still have content. */
  async exportForMessages(tx: Tx, messageIds: number[]): Promise<(Delivery & { content: unknown })[]> {
    const rows = await tx.find(Notification, { messageId: messageIds }, { orderBy: { id: 'asc' } });
    return rows.map((row) => ({
      ...toDelivery(row),
      content: row.payload ? (JSON.parse(row.payload) as unknown) : null,
    }));
  }

  /** Gives the undelivered mail of each reply in these messages, by the reply's id. */
  async findUnsentReplies(tx: Tx, messageIds: number[]): Promise<Map<number, Delivery>> {
    const rows = await tx.find(Notification, {
      messageId: messageIds,
      replyId: { $ne: null },
      ...undelivered,
    });
    return new Map(rows.map((row) => [row.replyId ?? 0, toDelivery(row)]));
  }

  async moveToMessage(tx: Tx, fromId: number, toId: number): Promise<void> {
    await tx.nativeUpdate(Notification, { messageId: fromId }, { messageId: toId });
  }

  async deleteForMessages(tx: Tx, messageIds: number[]): Promise<void> {
    await tx.nativeDelete(Notification, { messageId: messageIds });
  }

  /** Deletes old notifications that were delivered or dismissed. A failed one stays until the operator acts on it. */
  async prune(): Promise<void> {
    const now = await this.trustedTime.now();
    if (!now) return;
    const old = { nextAttemptAt: { $lt: addMilliseconds(now, -keepFinishedForMs) } };
    await this.db.write((tx) => tx.nativeDelete(Notification, { ...old, state: ['delivered', 'dismissed'] }));
  }

  private buildNewSchedule(): Pick<NotificationRow, 'state' | 'nextAttemptAt' | 'giveUpAt'> {
    const now = this.clock();
    return { state: 'pending', nextAttemptAt: now, giveUpAt: addMilliseconds(now, retryForMs) };
  }
}
