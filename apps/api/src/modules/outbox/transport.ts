import type { Channel } from '@postern/contracts/outbox';
import { truncate } from '@postern/contracts/text';
import type { Tx } from '../../db/tx';
import { notTrusted, type Authorities } from '../../platform/certificates';

export interface MailContent {
  /** Without an address, the mail goes to NOTIFY_EMAIL. */
  readonly to?: string;
  readonly subject: string;
  readonly text: string;
  readonly replyTo?: string;
  /** A mail to a visitor has these, so that it threads in their mail program and their answer finds its way back. */
  readonly thread?: { readonly mailId: string; readonly references: readonly string[] };
  /** A mail that a person wrote has these, and is not marked as automatic. */
  readonly personal?: {
    readonly senderName: string;
    readonly cc: readonly string[];
    readonly files: readonly MailFile[];
  };
}

export interface MailFile {
  readonly id: string;
  readonly name: string;
  readonly size: number;
}

/** The inbox provides this, because it owns the replies. */
export interface ReplySource {
  readFile(file: MailFile): AsyncIterable<Uint8Array>;
  /** Runs in the transaction that records that the mail server has accepted a reply. */
  markSent(tx: Tx, replyId: number, problem: string | undefined): Promise<void>;
}

/** A mail's result starts with this if it reached its recipient, but not everyone in Cc. */
export const refusedCopies = 'It was sent, but the mail server refused the copy to';

/** Every mail that Postern sends has this header, so that it knows its own if one comes back. */
export const ownMailHeader = 'X-Postern';

/** What a notification says on each channel. */
export interface NotificationContent {
  /** The event type that a webhook's receiver sees, such as `enquiry.received`. */
  readonly type: string;
  /** The title in the admin's list of deliveries. It must not contain personal data. */
  readonly label: string;
  /** The inbox message that the notification is about, if any. */
  readonly messageId?: number;
  /** The colleague to whose own address the mail goes, if any. */
  readonly personId?: number;
  /** The entry in a message's thread that the mail carries, if any. */
  readonly replyId?: number;
  /** A notification without this field goes to the webhook only. */
  readonly mail?: MailContent;
  /**
   * A notification without this field goes by mail only. Chat tools post `text` as it is, so any of a visitor's
   * words in it must have gone through `sanitizeForChat`.
   */
  readonly webhook?: { readonly text: string; readonly data: object };
}

/**
 * Makes someone's text safe to post in a chat tool. Each tool has its own syntax for mentions, links and
 * formatting, so this keeps only letters, digits and harmless punctuation.
 */
export function sanitizeForChat(text: string): string {
  return text.replace(/[^\p{L}\p{M}\p{N},'’-]+/gu, ' ').trim();
}

/** A notification that is ready to send. Its payload comes from `Transport.serialize`. */
export interface OutgoingNotification {
  readonly uid: string;
  readonly payload: string;
  readonly createdAt: Date;
}

/** Makes a receiver's words safe to store and to print, as one short line. */
export function quoteReply(reply: string): string {
  const line = reply.replace(/[\p{C}\s]+/gu, ' ').trim();
  const start = truncate(line, 300);
  return start === line ? line : `${start}…`;
}

interface FailureDetails {
  /** The receiver's own words, from `quoteReply`. */
  readonly reply?: string;
  /** This is true if the same attempt would fail again. */
  readonly isPermanent?: boolean;
  /** The receiver asked for no attempt before this time. */
  readonly retryAt?: Date;
}

/** The operator sees this error's message, so it says why the delivery failed and how to fix it. */
export class DeliveryError extends Error {
  constructor(
    explanation: string,
    readonly details: FailureDetails = {},
  ) {
    super(details.reply ? `${explanation} It said: ${details.reply}` : explanation);
  }
}

/** A bad file of authorities stops only a connection that needed it, and is then the cause to name. */
export function blameAuthorities(error: DeliveryError, { problem }: Authorities): DeliveryError {
  return problem && error.message.includes(notTrusted) ? new DeliveryError(problem) : error;
}

/** The label of the notification that Send Test queues. */
export const testLabel = 'Test';

/** Sends notifications over one channel: mail or webhook. */
export interface Transport {
  /** Returns the payload to queue, or undefined if the notification has no content for this channel. */
  serialize(content: NotificationContent, now: Date): string | undefined;
  /** Resolves with the receiver's reply once it has accepted the notification, or throws a `DeliveryError`. */
  send(notification: OutgoingNotification, now: Date, signal: AbortSignal): Promise<string>;
}

export function describeMissingChannel(channel: Channel): string {
  const setting = { mail: 'SMTP_URL', webhook: 'WEBHOOK_URL' }[channel];
  return `${setting} is no longer set. Set it and restart, or dismiss this notification.`;
}
