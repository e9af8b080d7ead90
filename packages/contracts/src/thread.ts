import * as z from 'zod/mini';
import { earlierValues } from './edits';
import { parseAddresses } from './addresses';
import { papersSchema } from './files';
import { maxLength } from './limits';
import { findPlaceholder } from './placeholders';
import { hasNoRoomLink } from './room-link';
import { routingReasons, type RoutingReason } from './routing';
import { boundedText, emailAddress, requestBody } from './text';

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

export const routingReasonSchema = z.enum(Object.keys(routingReasons) as RoutingReason[]);

/** Only a mail of the firm's has a state. */
const deliveryFields = {
  state: z.nullable(z.enum(['waiting', 'sent', 'failed'])),
  error: z.nullable(z.string()),
  canRetry: z.boolean(),
};

export const recipientSchema = z.object({
  id: z.int(),
  field: z.enum(['to', 'cc']),
  email: z.string(),
  name: z.string(),
  ...deliveryFields,
});

/** A thread is all that was said after the first message. A note in it is a mail that no participant got. */
export const threadEntrySchema = z.object({
  id: z.int(),
  direction: z.enum(['in', 'out', 'note']),
  date: z.string(),
  personId: z.nullable(z.int()),
  /** The author's name, as their mail gave it. */
  name: z.nullable(z.string()),
  /** The author's address. For a mail of the firm's, it is the first address that the mail went to. */
  address: z.nullable(z.string()),
  to: z.array(z.string()),
  cc: z.array(z.string()),
  recipients: z.array(recipientSchema),
  subject: z.nullable(z.string()),
  /** A page has the author's own words here, and an export the whole text. */
  text: z.string(),
  /** The whole text also holds quoted history. */
  hasQuotes: z.boolean(),
  isAutomatic: z.boolean(),
  /** A report's private page shows it. */
  isOnPage: z.boolean(),
  /** Only a mail from the mailbox has a reason. */
  reason: z.nullable(routingReasonSchema),
  /** The entry was the first message of this lead, which a split brings back. */
  mergedId: z.nullable(z.int()),
  ...deliveryFields,
});

export const participantSchema = z.object({
  id: z.int(),
  email: z.string(),
  name: z.string(),
  /** The firm has not written to this address before. */
  isNew: z.boolean(),
  /** Says why the last mail to this address did not arrive. */
  bounce: z.nullable(z.string()),
});

/** Fills in the reply form as Reply All would. */
export const replyDraftSchema = z.object({
  /** Lists the ways that a reply can go, the usual one first. A sealed report may have none. */
  ways: z.array(z.enum(['link', 'mail'])),
  to: z.array(z.string()),
  cc: z.array(z.string()),
  subject: z.string(),
  /** The form sends this back as `seenEntryId`. */
  lastEntryId: z.int(),
});

const id = z.int32('The id must be a whole number');

/** Holds some entries of a thread, oldest first, with their files. */
export const threadPageSchema = z.object({
  thread: z.array(threadEntrySchema),
  files: z.array(attachmentSchema),
  /** Counts the entries before these. */
  earlierCount: z.int(),
});

/** The cursor is the oldest entry that is loaded. */
export const threadQuerySchema = z.object({
  id,
  cursor: z.nullish(z.object({ id, date: z.iso.datetime() })),
});

export const entryIdSchema = z.object({ id, entryId: id });

/** Without an entry, this names the first message. */
export const entryDeletionSchema = z.object({ id, entryId: z.nullable(id) });
export const fileDeletionSchema = z.object({ id, fileId: id });

/** Without a recipient, this names each copy that has not arrived. */
export const copiesSchema = z.extend(entryIdSchema, { recipientId: z.optional(id) });
export const correctionSchema = z.extend(entryIdSchema, { recipientId: id, email: emailAddress });

export const newParticipantSchema = z.object({
  id,
  email: emailAddress,
  name: boundedText('Name', 0, maxLength.line),
});
export const participantIdSchema = z.object({ id, participantId: id });

const maxRecipients = 50;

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

const addressList = (label: string): z.ZodMiniType<string, string> =>
  boundedText(label, 0, maxLength.message).check(
    z.refine((text) => findBadAddress(text) === undefined, {
      error: ({ input }) => `${findBadAddress(String(input))} is not a valid email`,
    }),
    z.refine(
      (text) => splitAddresses(text).length <= maxRecipients,
      `${label} can have at most ${maxRecipients} addresses`,
    ),
  );

export const replySchema = requestBody({
  text: boundedText('Reply', 1, maxLength.message).check(hasNoRoomLink),
  /** These private files of the library are attached after the uploaded ones. */
  papers: z.optional(papersSchema),
  /** Without this field, the reply goes to the lead's own address. */
  to: z.optional(addressList('To').check(z.refine((text) => text !== '', 'To needs an address'))),
  cc: z._default(addressList('Cc'), ''),
  /** Under another subject than the thread's, the mail begins a new conversation in the recipient's mail program. */
  subject: z.optional(boundedText('Subject', 1, maxLength.location).check(hasNoRoomLink)),
  /** The reply is refused if a colleague has replied after this entry. */
  seenEntryId: z.optional(idParamsSchema.shape.id),
  /** An answer that names its way is never sent the other way. Once a private link is revoked, mail must be named. */
  via: z.optional(z.enum(['link', 'mail'], 'via must be "link" or "mail"')),
});

export const linkRevoked = 'The private link was revoked, so this answer was not sent.';

export const answeredMeanwhile = 'A colleague has just replied, so yours was not sent. Read theirs first.';

export const signReply = (text: string, signature: string | undefined): string =>
  signature ? `${text}\n\n${signature}` : text;

export const savedReplySchema = z.object({
  title: boundedText('Title', 1, maxLength.line),
  text: boundedText('Text', 1, maxLength.message).check(hasNoRoomLink),
  papers: z.optional(papersSchema),
});

/** A title that no reply has yet is seen with an empty text. */
export const savedReplyEditSchema = z.extend(savedReplySchema, earlierValues<{ text: string }>());

/** Only a saved reply is filled in. A receipt goes to any address that is typed into a form, so it repeats nothing from that form. */
const hasNoPlaceholder = z.refine<string>((text) => !findPlaceholder(text), {
  error: ({ input }) =>
    `${findPlaceholder(String(input))} would be mailed as it stands. Only saved replies are filled in`,
});

export const signatureSchema = z.object({
  signature: z.optional(
    boundedText('Signature', 0, maxLength.location).check(hasNoPlaceholder, hasNoRoomLink),
  ),
  ...earlierValues<{ signature: string }>(),
});

export const automaticMailSchema = z.object({
  sendsReceipt: z.optional(z.boolean()),
  receiptText: z.optional(
    boundedText('Receipt', 1, maxLength.location).check(hasNoPlaceholder, hasNoRoomLink),
  ),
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
  /** Mail from these addresses goes to Other. */
  notLeads: z.array(z.string()),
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
  }),
);

export type Attachment = z.output<typeof attachmentSchema>;
export type ThreadEntry = z.output<typeof threadEntrySchema>;
export type Recipient = z.output<typeof recipientSchema>;
export type Participant = z.output<typeof participantSchema>;
export type ReplyDraft = z.output<typeof replyDraftSchema>;
export type ThreadPage = z.output<typeof threadPageSchema>;
export type ThreadQuery = z.output<typeof threadQuerySchema>;
export type Copies = z.output<typeof copiesSchema>;
export type Correction = z.output<typeof correctionSchema>;
export type NewParticipant = z.output<typeof newParticipantSchema>;
export type SavedReplyEdit = z.output<typeof savedReplyEditSchema>;
export type SignatureEdit = z.output<typeof signatureSchema>;
export type SavedReply = z.output<typeof savedReplySchema>;
export type AutomaticMail = z.output<typeof automaticMailSchema>;
export type MailSettings = z.output<typeof mailSettingsSchema>;
export type MailboxStatus = z.output<typeof mailboxStatusSchema>;
