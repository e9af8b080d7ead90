import * as z from 'zod/mini';
import { messageSchema } from './inbox';
import { emailAddress } from './text';

export const privacyRequestSchema = z.object({ email: emailAddress });

/** A privacy request lists at most this many messages that mention its address. */
export const maxMentions = 100;

export const privacyLookupSchema = z.object({
  /** Counts the conversations in which the person wrote, was written to or was copied. */
  count: z.int(),
  /** These came from others, and hold the address in a field, a note or their history. */
  mentions: z.array(messageSchema),
  /** Someone who was imported or added by hand can be a contact without any conversation. */
  isContact: z.boolean(),
  /** These are not the person's own clients, and have a note that holds the address. */
  clientMentions: z.array(z.object({ id: z.int(), name: z.string() })),
});

export type PrivacyLookup = z.output<typeof privacyLookupSchema>;
