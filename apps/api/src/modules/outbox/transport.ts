import type { Channel } from '@postern/contracts/outbox';

export interface MailContent {
  readonly subject: string;
  readonly text: string;
  readonly replyTo?: string;
}

/** What a notification says on each channel. */
export interface NotificationContent {
  /** The event type that a webhook's receiver sees, such as `enquiry.received`. */
  readonly type: string;
  /** The title in the admin's list of deliveries. It must not contain personal data. */
  readonly label: string;
  /** The inbox message that the notification is about, if any. */
  readonly messageId?: number;
  readonly mail: MailContent;
  /**
   * A notification without this field goes by mail only. Chat tools post `text` as it is, so any of a visitor's
   * words in it must have gone through `sanitizeForChat`.
   */
  readonly webhook?: { readonly text: string; readonly data: object };
}

/** A notification that is ready to send. Its payload comes from `Transport.serialize`. */
export interface OutgoingNotification {
  readonly uid: string;
  readonly payload: string;
  readonly createdAt: Date;
}

/** The operator sees this error's message, so it says why the delivery failed and how to fix it. */
export class DeliveryError extends Error {}

/** Sends notifications over one channel: mail or webhook. */
export interface Transport {
  /** Returns the payload to queue, or undefined if the notification has no content for this channel. */
  serialize(content: NotificationContent, now: Date): string | undefined;
  /** Resolves once the receiver has accepted the notification, or throws a `DeliveryError`. */
  send(notification: OutgoingNotification, now: Date, signal: AbortSignal): Promise<void>;
}

export function describeMissingChannel(channel: Channel): string {
  const setting = { mail: 'SMTP_URL', webhook: 'WEBHOOK_URL' }[channel];
  return `${setting} is no longer set. Set it and restart, or dismiss this notification.`;
}
