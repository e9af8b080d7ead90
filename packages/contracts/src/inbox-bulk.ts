import * as z from 'zod/mini';
import { inboxQuerySchema, type Message } from './inbox';
import { idempotencyKeySchema } from './submission';

/** One request acts on at most this many messages, so that it ends well within its deadline. */
export const bulkRequestSize = 1000;

const id = z.int32('The id must be a whole number');
const ids = z
  .array(id)
  .check(z.maxLength(bulkRequestSize, 'Pick at most 1,000 messages one by one, or select all that match'));

/** The messages that match a list's filters. Ids only grow, so `belowId` leaves out every later arrival. */
const matchingSchema = z.object({ filters: z.omit(inboxQuerySchema, { cursor: true }), belowId: id });

/** Gives what an action would overwrite: for assigning the assignee, and otherwise the status or Spam. */
export function standingOf(
  { status, spamReason, assigneeId }: Pick<Message, 'status' | 'spamReason' | 'assigneeId'>,
  action: BulkAction,
): string {
  if (action === 'assign') return String(assigneeId);
  return spamReason ? 'spam' : status;
}

export const bulkRequestSchema = z
  .object({
    action: z.enum(
      ['read', 'unread', 'spam', 'notSpam', 'close', 'delete', 'assign'],
      'There is no such action',
    ),
    /** Null assigns the messages to nobody. */
    assigneeId: z.nullish(id),
    /** All the requests with one key give their assignee one notice. */
    idempotencyKey: idempotencyKeySchema,
    /** With `matching`, these are the messages to leave out. Without it, they are the ones to act on. */
    ids,
    matching: z.optional(matchingSchema),
    /** Holds the `standingOf` each row that the list showed, by its id. */
    seen: z.optional(z.record(z.string(), z.string())),
    /** A mail with this id or a higher one came after the rows were picked. */
    belowEntryId: z.optional(id),
  })
  .check(
    z.refine(({ action, assigneeId }) => action !== 'assign' || assigneeId !== undefined, {
      path: ['assigneeId'],
      error: 'Choose whom to assign them to',
    }),
  );

export const bulkResultSchema = z.object({
  changedCount: z.int(),
  /** These were left alone. The reason completes a sentence that begins with the name. */
  skipped: z.array(z.object({ id, name: z.string(), reason: z.string() })),
  /** If more messages may match, repeat the request with this as its `belowId`. */
  nextBelowId: z.nullable(z.int()),
});

/** `ids` are the messages to leave out. */
export const countRequestSchema = z.object({ matching: matchingSchema, ids });

/** Two sets of one size hardly ever have the same sum of ids, so the sum shows that a set has changed. */
export const matchingCountSchema = z.object({ count: z.int(), idSum: z.int() });

export type MatchingCount = z.output<typeof matchingCountSchema>;
export type CountRequest = z.output<typeof countRequestSchema>;
export type Matching = z.output<typeof matchingSchema>;
export type BulkRequest = z.output<typeof bulkRequestSchema>;
export type BulkAction = BulkRequest['action'];
export type BulkResult = z.output<typeof bulkResultSchema>;
