import * as z from 'zod/mini';
import { earlierValues } from './edits';
import { parseAddresses } from './addresses';
import { maxLength } from './limits';
import { findPlaceholder } from './placeholders';
import { boundedText, emailAddress, requestBody } from './text';

export const threadPaths = { settings: '/admin/inbox/mail' } as const;

export const threadApiPaths = { reply: '/api/inbox/:id/replies', file: '/api/inbox/files/:id' } as const;

export const withId = (path: string, id: number): string => path.replace(':id', String(id));

export const idParamsSchema = z.object({
  id: z.pipe(z.coerce.number('The id must be a whole number'), z.int32('The id must be a whole number')),
});

export const attachmentSchema = z.object({
  id: z.int(),
  /** A file that came with the first message has no entry. */
  entryId: z.nullable(z.int()),
  name: z.string(),
  size: z.int(),
  sha256: z.string(),
});

/** A thread is all that was said to or by the sender after their first message. */
export const threadEntrySchema = z.object({
  id: z.int(),
  direction: z.enum(['in', 'out']),
  date: z.string(),
  personId: z.nullable(z.int()),
  /** The address that it came from, or went to. */
  address: z.nullable(z.string()),
  cc: z.array(z.string()),
  text: z.string(),
  isAutomatic: z.boolean(),
  /** Only a reply has a state. */
  state: z.nullable(z.enum(['waiting', 'sent', 'failed'])),
  error: z.nullable(z.string()),
  canRetry: z.boolean(),
});

const maxCc = 10;

/** People also put only a space between addresses. The library would take the second for a name, and drop it. */
function splitEntries(text: string): string[] {
  const marked = text.replace(/"(?:[^"\\]|\\[^])*"?|<[^<>]*>?|[^\s"<,;]+|[,;]/g, (piece) => {
    if (piece === ',' || piece === ';') return '\0';
    if (piece.startsWith('<')) return `${piece}\0`;
    return piece.includes('@') && !piece.startsWith('"') ? `\0${piece}\0` : piece;
  });
  return marked.split('\0').flatMap((entry) => entry.trim() || []);
}

/** The library guesses at a mistyped entry, and a reply must not go to a guess. Such an entry is given as it is. */
function toAddress(entry: string): string {
  const address = parseAddresses(entry)[0]?.address;
  return address && entry.replace(/\s/g, '').endsWith(`<${address}>`) ? address : entry;
}

/** Gives each address of a typed list once, without its name. */
export function splitAddresses(text: string): string[] {
  return [...new Set(splitEntries(text).map(toAddress))];
}

const findBadAddress = (text: string): string | undefined =>
  splitAddresses(text).find((address) => !emailAddress.safeParse(address).success);

export const replySchema = requestBody({
  text: boundedText('Reply', 1, maxLength.message),
  cc: z._default(
    boundedText('Cc', 0, maxLength.location).check(
      z.refine((text) => findBadAddress(text) === undefined, {
        error: ({ input }) => `${findBadAddress(String(input))} is not a valid email`,
      }),
      z.refine((text) => splitAddresses(text).length <= maxCc, `Cc can have at most ${maxCc} addresses`),
    ),
    '',
  ),
  /** An answer that names its way is never sent the other way. Once a private link is revoked, mail must be named. */
  via: z.optional(z.enum(['link', 'mail'], 'via must be "link" or "mail"')),
});

export const linkRevoked = 'The private link was revoked, so this answer was not sent.';

export const savedReplySchema = z.object({
  title: boundedText('Title', 1, maxLength.line),
  text: boundedText('Text', 1, maxLength.message),
});

/** A title that no reply has yet is seen with an empty text. */
export const savedReplyEditSchema = z.extend(savedReplySchema, earlierValues<{ text: string }>());

/** Only a saved reply is filled in. A receipt goes to any address that is typed into a form, so it repeats nothing from that form. */
const hasNoPlaceholder = z.refine<string>((text) => !findPlaceholder(text), {
  error: ({ input }) =>
    `${findPlaceholder(String(input))} would be mailed as it stands. Only saved replies are filled in`,
});

export const signatureSchema = z.object({
  signature: z.optional(boundedText('Signature', 0, maxLength.location).check(hasNoPlaceholder)),
  ...earlierValues<{ signature: string }>(),
});

export const automaticMailSchema = z.object({
  sendsReceipt: z.optional(z.boolean()),
  receiptText: z.optional(boundedText('Receipt', 1, maxLength.location).check(hasNoPlaceholder)),
  sendsWeekly: z.optional(z.boolean()),
  ...earlierValues<{ receiptText: string }>(),
});

export const mailSettingsSchema = z.object({
  canSend: z.boolean(),
  signature: z.string(),
  savedReplies: z.array(savedReplySchema),
  sendsReceipt: z.boolean(),
  receiptText: z.string(),
  sendsWeekly: z.boolean(),
});

/** Without IMAP_URL there is no status. */
export const mailboxStatusSchema = z.nullable(
  z.object({
    folder: z.string(),
    lastFetchAt: z.nullable(z.string()),
    error: z.nullable(z.string()),
    /** The name is null if no Sent folder has been found. */
    sentFolder: z.nullable(z.string()),
    /** The inbox is read in spite of this. */
    sentError: z.nullable(z.string()),
    /** These mails could not be read. */
    problemCount: z.int(),
    /** The newest of the mails that made no inquiry, with those that could not be read first. */
    skipped: z.array(
      z.object({
        id: z.int(),
        date: z.string(),
        sender: z.string(),
        subject: z.string(),
        cause: z.string(),
        isProblem: z.boolean(),
      }),
    ),
  }),
);

export type Attachment = z.output<typeof attachmentSchema>;
export type ThreadEntry = z.output<typeof threadEntrySchema>;
export type SavedReplyEdit = z.output<typeof savedReplyEditSchema>;
export type SignatureEdit = z.output<typeof signatureSchema>;
export type SavedReply = z.output<typeof savedReplySchema>;
export type AutomaticMail = z.output<typeof automaticMailSchema>;
export type MailSettings = z.output<typeof mailSettingsSchema>;
export type MailboxStatus = z.output<typeof mailboxStatusSchema>;
