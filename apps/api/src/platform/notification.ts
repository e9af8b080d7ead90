import { truncate } from '@postern/contracts/text';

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

/** Makes a receiver's words safe to store and to print, as one short line. */
export function quoteReply(reply: string): string {
  const line = reply.replace(/[\p{C}\s]+/gu, ' ').trim();
  const start = truncate(line, 300);
  return start === line ? line : `${start}…`;
}
