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
import { later, type Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { Refusal } from '../../platform/errors';
import { DeliveryError, describeMissingChannel, type Transport, type NotificationContent } from './transport';
import { MailTransport } from './mail-transport';
import { Notification, type NotificationRow } from './outbox.entity';
import { WebhookTransport } from './webhook-transport';

export type { NotificationContent } from './transport';
const pageSize = 25;
const undelivered: { state: Delivery['state'][] } = { state: ['pending', 'failed'] };

function toDelivery(row: NotificationRow): Delivery {
  const { id, channel, label, state, attempts } = row;
  const at = state === 'pending' ? row.nextAttemptAt : row.deliveredAt;
  return {
    ...{ id, channel, label, state, attempts },
    messageId: row.messageId ?? null,
    lastError: row.lastError ?? null,
    createdAt: row.createdAt.toISOString(),
    at: at?.toISOString() ?? null,
  };
}

/** Notices for the operator. They are queued here, in their cause's transaction, and sent by `DeliveryService`. */
export class OutboxService {
  /** The channels that are set up. */
  readonly transports = new Map<Channel, Transport>();
  private readonly webhookKey: Buffer;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    webhookSecret: string,
  ) {
    const { mail, webhookUrl, site } = config;
    this.webhookKey = Buffer.from(webhookSecret, 'base64url');
    if (mail) this.transports.set('mail', new MailTransport(mail, new URL(site.publicUrl).hostname));
    if (webhookUrl) this.transports.set('webhook', new WebhookTransport(webhookUrl, this.webhookKey));
  }

  /** @param once names a notice that `wasQueued` can ask about later */
  enqueue(tx: Tx, notice: NotificationContent, once?: string): void {
    const now = this.clock();
    for (const [channel, transport] of this.transports) {
      const payload = transport.serialize(notice, now);
      if (payload === undefined) continue;
      tx.create(Notification, {
        ...this.freshStart(),
        uid: randomUUID(),
        channel,
        label: notice.label,
        messageId: notice.messageId,
        once: once && `${channel} ${once}`,
        payload,
        attempts: 0,
        createdAt: now,
        leasedUntil: new Date(0),
      });
    }
  }

  async wasQueued(tx: Tx, once: string): Promise<boolean> {
    return (await tx.count(Notification, { once: channels.map((channel) => `${channel} ${once}`) })) > 0;
  }

  /** For a mail that holds a secret, and so must not be stored. */
  async sendMailNow(mail: NotificationContent['mail']): Promise<void> {
    const now = this.clock();
    const parcel = { uid: randomUUID(), payload: JSON.stringify(mail), createdAt: now };
    const transport = this.transports.get('mail');
    if (!transport) throw new Refusal('unavailable', 'No mail can be sent, because SMTP_URL is not set.');
    await transport.send(parcel, now, AbortSignal.timeout(30_000)).catch((error: unknown) => {
      throw error instanceof DeliveryError
        ? new Refusal('unavailable', `The mail was not sent: ${error.message}`)
        : error;
    });
  }

  async sendTest(): Promise<void> {
    if (this.transports.size === 0)
      throw new Refusal('invalid', 'Set SMTP_URL or WEBHOOK_URL first, and restart.');
    const text = `This is a test from ${this.config.site.publicUrl}. Notifications reach you here.`;
    const notice = {
      type: 'test',
      label: 'Test',
      mail: { subject: 'Test notification', text },
      webhook: { text, data: {} },
    };
    await this.db.write((tx) => Promise.resolve(this.enqueue(tx, notice)));
  }

  /** Tries again at once, and for another three days. */
  retry(id: number): Promise<void> {
    return this.db.write(async (tx) => {
      const row = await tx.findOne(Notification, { id });
      if (row && !this.transports.has(row.channel))
        throw new Refusal('invalid', describeMissingChannel(row.channel));
      await tx.nativeUpdate(Notification, { id, ...undelivered }, this.freshStart());
    });
  }

  dismiss(id: number): Promise<void> {
    return this.db.write((tx) => this.dismissUndelivered(tx, { id }));
  }

  /** Gives up for good on those that have not arrived. */
  async dismissUndelivered(
    tx: Tx,
    which: { id: number } | { messageId: number; label?: string },
  ): Promise<void> {
    const dismissed = { state: 'dismissed', payload: '', lastError: null } as const;
    await tx.nativeUpdate(Notification, { ...which, ...undelivered }, dismissed);
  }

  async getStatus(): Promise<OutboxStatus> {
    const { mail, webhookUrl } = this.config;
    return {
      mail: mail ? { server: new URL(mail.url).host, to: mail.to } : null,
      webhook: webhookUrl
        ? { host: new URL(webhookUrl).host, secret: `whsec_${this.webhookKey.toString('base64')}` }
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

  /** Every notification about these messages, with the content of those that still have one. */
  async exportForMessages(tx: Tx, messageIds: number[]): Promise<(Delivery & { content: unknown })[]> {
    const rows = await tx.find(Notification, { messageId: messageIds }, { orderBy: { id: 'asc' } });
    return rows.map((row) => ({
      ...toDelivery(row),
      content: row.payload ? (JSON.parse(row.payload) as unknown) : null,
    }));
  }

  async deleteForMessages(tx: Tx, messageIds: number[]): Promise<void> {
    await tx.nativeDelete(Notification, { messageId: messageIds });
  }

  /** Forgets deliveries after 30 days. One that failed stays until it is retried or dismissed. */
  async prune(): Promise<void> {
    const old = { nextAttemptAt: { $lt: later(this.clock(), -30 * dayMs) } };
    await this.db.write((tx) => tx.nativeDelete(Notification, { ...old, state: ['delivered', 'dismissed'] }));
  }

  private freshStart(): Pick<NotificationRow, 'state' | 'nextAttemptAt' | 'giveUpAt'> {
    const now = this.clock();
    return { state: 'pending', nextAttemptAt: now, giveUpAt: later(now, 3 * dayMs) };
  }
}
