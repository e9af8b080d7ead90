import type { Channel } from '@postern/contracts/outbox';

export interface NotificationContent {
  /** For a webhook's receiver, such as `enquiry.received`. */
  readonly type: string;
  /** For the admin's list of deliveries. It must name no person. */
  readonly label: string;
  readonly messageId?: number;
  readonly mail: { readonly subject: string; readonly text: string; readonly replyTo?: string };
  /** Left out for a notice that goes by mail alone. In `text`, a visitor's words must have gone through `sanitizeForChat`. */
  readonly webhook?: { readonly text: string; readonly data: object };
}

export interface OutgoingNotification {
  readonly uid: string;
  readonly payload: string;
  readonly createdAt: Date;
}

/** Why a delivery failed, and what to do about it, in words for the operator. */
export class DeliveryError extends Error {}

/** One way out of the server. */
export interface Transport {
  /** Undefined if the notice is not for this channel. */
  serialize(notice: NotificationContent, now: Date): string | undefined;
  /** Resolves once the other side has accepted it, or throws a `DeliveryError`. */
  send(parcel: OutgoingNotification, now: Date, signal: AbortSignal): Promise<void>;
}

export function describeMissingChannel(channel: Channel): string {
  const setting = { mail: 'SMTP_URL', webhook: 'WEBHOOK_URL' }[channel];
  return `${setting} is no longer set. Set it and restart, or dismiss this notification.`;
}
