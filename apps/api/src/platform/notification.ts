import { randomUUID } from 'node:crypto';
import { truncate } from '@postern/contracts/text';

export interface MailContent {
  /** Without this address or `personal`, the mail goes to NOTIFY_EMAIL. */
  readonly to?: string;
  readonly subject: string;
  readonly text: string;
  readonly replyTo?: string;
  /** A mail to a visitor has these, so that it threads in their mail program and their answer finds its way back. */
  readonly thread?: { readonly mailId: string; readonly references: readonly string[] };
  /** A mail that a person wrote has these, and is not marked as automatic. `to` and `cc` are only its headers. */
  readonly personal?: {
    readonly senderName: string;
    readonly to: readonly string[];
    readonly cc: readonly string[];
    readonly files: readonly MailFile[];
  };
}

export interface MailFile {
  readonly id: string;
  readonly name: string;
  readonly size: number;
}

/** Every mail that Postern sends has this header. Its value is the installation's own, so that it knows its mail again. */
export const ownMailHeader = 'X-Postern';

const reportNoticePrefix = 'report-notice-';
const reportNoticePattern = new RegExp(`${reportNoticePrefix}[\\da-f]{8}-`, 'i');

/** Makes the part of a notice's Message-ID that comes before the @. */
export function createNoticeId(isAboutReport = false): string {
  return isAboutReport ? reportNoticePrefix + randomUUID() : randomUUID();
}

/** Says whether the text holds the Message-ID of a notice about a report, even one that is no longer stored. */
export function namesReportNotice(text: string): boolean {
  return reportNoticePattern.test(text);
}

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
  /** Each of these addresses gets a copy of the reply, which is sent, retried and cancelled on its own. */
  readonly recipients?: readonly string[];
  /** The entry in a message's thread that the notice quotes, if any. */
  readonly entryId?: number;
  /** The Message-ID of such a notice shows this, so that an answer or a bounce is guarded as the report is. */
  readonly isAboutReport?: boolean;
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
