import * as z from 'zod/mini';
import { dealEditSchema } from './deal';
import { earlierValues } from './edits';
import { enquirySchema } from './enquiry';
import { messageIdSchema, messageSchema } from './inbox';
import { maxLength } from './limits';
import { idempotencyKeySchema } from './submission';
import { boundedText, optionalEmail } from './text';
import { kinds } from './workflow';

const { id } = messageIdSchema.shape;
const { name, company, phone, service } = enquirySchema.shape;

const leadFields = { name, company, phone, service, email: optionalEmail };

export const noWayToAnswer = 'Give a phone number or an email';

const needsWayToAnswer = z.refine<{ email: string | null; phone: string | null }>(
  (lead) => lead.email ?? lead.phone,
  {
    path: ['phone'],
    error: noWayToAnswer,
  },
);

/** A lead that is entered by hand came one of these ways. */
export const leadChannels = ['Phone', 'Email', 'Referral', 'Event', 'Other'] as const;

export const phoneLeadSchema = z
  .object({
    ...leadFields,
    channel: z.optional(z.enum(leadChannels, 'There is no such channel')),
    referrer: dealEditSchema.shape.referrer,
    message: boundedText('What they need', 1, maxLength.message),
    idempotencyKey: idempotencyKeySchema,
  })
  .check(needsWayToAnswer);

export const leadDetailsSchema = z.object(leadFields).check(needsWayToAnswer);

/** A field that is left out stays as it is. */
export const leadEditSchema = z.extend(z.partial(z.object(leadFields)), {
  id,
  ...earlierValues<LeadDetails>(),
});

export const mergeSchema = z.object({ id, otherId: id });

export const mergePreviewSchema = z.object({
  /** This is the lead as the merge would leave it. */
  result: messageSchema,
  /** This value would leave the figures. */
  droppedValue: z.nullable(z.number()),
});

export const reclassifySchema = z.object({
  id,
  kind: z.enum(kinds),
  /** On the way to Other, this sends the sender's later mail there too. */
  remembersSender: z.optional(z.boolean()),
});

export const addToThreadSchema = z.object({ id, threadId: id });

export type LeadDetails = z.output<typeof leadDetailsSchema>;
export type LeadEdit = z.output<typeof leadEditSchema>;
export type PhoneLead = z.output<typeof phoneLeadSchema>;
export type MergePreview = z.output<typeof mergePreviewSchema>;
export type Reclassification = z.output<typeof reclassifySchema>;
