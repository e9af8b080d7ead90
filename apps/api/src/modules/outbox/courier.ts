import type { Channel } from '@postern/contracts/outbox';

export interface Notice {
  /** For a webhook's receiver, such as `enquiry.received`. */
  readonly type: string;
  /** For the admin's list of deliveries. It must name no person. */
  readonly label: string;
  readonly messageId?: number;
  readonly mail: { readonly subject: string; readonly text: string; readonly replyTo?: string };
  /** Left out for a notice that goes by mail alone. In `text`, a visitor's words must have gone through `inert`. */
  readonly webhook?: { readonly text: string; readonly data: object };
}

export interface Parcel {
  readonly uid: string;
  readonly payload: string;
  readonly createdAt: Date;
}

/** Why a delivery failed, and what to do about it, in words for the operator. */
export class DeliveryError extends Error {}

/** One way out of the server. */
export interface Courier {
  /** Undefined if the notice is not for this channel. */
  pack(notice: Notice, now: Date): string | undefined;
  /** Resolves once the other side has accepted it, or throws a `DeliveryError`. */
  deliver(parcel: Parcel, now: Date, signal: AbortSignal): Promise<void>;
}

export function notSetUp(channel: Channel): string {
  const setting = { mail: 'SMTP_URL', webhook: 'WEBHOOK_URL' }[channel];
  return `${setting} is no longer set. Set it and restart, or dismiss this notification.`;
}
