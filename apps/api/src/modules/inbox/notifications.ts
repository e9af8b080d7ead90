import { catalogue } from '@postern/content/catalogue';
import { isServiceId } from '@postern/content/service-ids';
import {
  inboxPaths,
  messagePath,
  type EnquiryMessage,
  type Message,
  type ReportMessage,
} from '@postern/contracts/inbox';
import type { NotificationContent } from '../outbox/outbox.service';

/**
 * A visitor's words for a chat tool. Every tool has marks of its own for mentions, links and formatting,
 * so only letters, digits and harmless punctuation stay.
 */
function sanitizeForChat(text: string): string {
  return text.replace(/[^\p{L}\p{M}\p{N},'’-]+/gu, ' ').trim();
}

function lines(fields: Readonly<Record<string, string | null>>): string {
  return Object.entries(fields)
    .flatMap(([name, value]) => (value ? `${name}: ${value.replace(/\s+/g, ' ')}` : []))
    .join('\n');
}

function formatLabel(headline: string, id: number): string {
  return `${headline} #${id}`;
}

/** Our link comes first, so that no visitor's text can pass for it. */
function buildEnquiryNotification(
  enquiry: EnquiryMessage,
  url: string,
  type: string,
  headline: string,
): NotificationContent {
  const { id, name, email, company, phone, service, message, date } = enquiry;
  const serviceTitle = isServiceId(service) ? catalogue[service].title : service;
  const from = (clean: (text: string) => string): string =>
    clean(name) + (company ? ` at ${clean(company)}` : '');
  const details = lines({ Name: name, Email: email, Company: company, Phone: phone, Service: serviceTitle });
  return {
    type,
    label: formatLabel(headline, id),
    messageId: id,
    mail: {
      subject: `${headline} from ${from(String)}`,
      text: `Open it: ${url}\n\n${details}\n\n${message}\n`,
      replyTo: email ?? undefined,
    },
    webhook: {
      text: `${headline} from ${from(sanitizeForChat)}: ${url}`,
      data: { id, url, date, name, email, company, phone, service, message },
    },
  };
}

/** The description and the location may hold a flaw that is not yet fixed, so they stay in the inbox. */
function buildReportNotification(
  { id, title, contactEmail, isUrgent, date }: ReportMessage,
  url: string,
): NotificationContent {
  const headline = isUrgent ? 'Urgent report' : 'New report';
  const details = lines({ Title: title, Email: contactEmail });
  return {
    type: 'report.received',
    label: formatLabel(headline, id),
    messageId: id,
    mail: {
      subject: `${headline}: ${title}`,
      text: `Read it: ${url}\n\n${details}\n\nIts description and location are only in the inbox.\n`,
      replyTo: contactEmail,
    },
    webhook: {
      text: `${headline}, ${sanitizeForChat(title)}: ${url}`,
      data: { id, url, date, title, contactEmail, isUrgent },
    },
  };
}

export function buildArrivalNotification(message: Message, publicUrl: string): NotificationContent {
  const url = publicUrl + messagePath(message.id);
  return message.kind === 'report'
    ? buildReportNotification(message, url)
    : buildEnquiryNotification(message, url, 'enquiry.received', 'New inquiry');
}

const reminderHeadline = 'Reminder: unanswered inquiry';

export function formatReminderLabel(id: number): string {
  return formatLabel(reminderHeadline, id);
}

export function buildReminderNotification(enquiry: EnquiryMessage, publicUrl: string): NotificationContent {
  return buildEnquiryNotification(
    enquiry,
    publicUrl + messagePath(enquiry.id),
    'enquiry.unanswered',
    reminderHeadline,
  );
}

/** Only counts and links, so that erasing a person never has to reach into it. */
export function buildDailySummary(followUps: number, spam: number, publicUrl: string): NotificationContent {
  const parts = [
    { count: followUps, words: followUps === 1 ? 'follow-up due' : 'follow-ups due', query: 'only=due' },
    { count: spam, words: 'new in Spam', query: 'folder=spam' },
  ].filter(({ count }) => count > 0);
  return {
    type: 'inbox.daily',
    label: 'Daily summary',
    mail: {
      subject: `Your inbox: ${parts.map(({ count, words }) => `${count} ${words}`).join(', ')}`,
      text: parts
        .map(({ count, words, query }) => `${count} ${words}: ${publicUrl}${inboxPaths.list}?${query}\n`)
        .join(''),
    },
  };
}
