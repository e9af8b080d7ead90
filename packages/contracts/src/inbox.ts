import * as z from 'zod/mini';
import { reportStatuses } from './report';

const optionalText = z.nullable(z.string());

const enquiryMessageSchema = z.object({
  kind: z.literal('enquiry'),
  id: z.int(),
  date: z.string(),
  name: z.string(),
  email: z.string(),
  company: optionalText,
  phone: optionalText,
  service: optionalText,
  message: z.string(),
  source: optionalText,
  medium: optionalText,
  campaign: optionalText,
  /** Null when the origin is unknown. With a landing page and no source, the visitor came directly. */
  landingPage: optionalText,
});

const reportMessageSchema = z.object({
  kind: z.literal('report'),
  id: z.int(),
  date: z.string(),
  title: z.string(),
  description: z.string(),
  location: z.string(),
  contactEmail: z.string(),
  isUrgent: z.boolean(),
  status: z.enum(reportStatuses),
});

/** For each kind, the id of the oldest message already listed. */
const cursorSchema = z.object({ enquiry: z.optional(z.int32()), report: z.optional(z.int32()) });

export const inboxQuerySchema = z.object({
  kind: z.optional(z.enum(['enquiry', 'report'])),
  cursor: z.nullish(cursorSchema),
});

export const inboxPageSchema = z.object({
  messages: z.array(z.discriminatedUnion('kind', [enquiryMessageSchema, reportMessageSchema])),
  nextCursor: z.nullable(cursorSchema),
});

export type EnquiryMessage = z.output<typeof enquiryMessageSchema>;
export type ReportMessage = z.output<typeof reportMessageSchema>;
export type Message = EnquiryMessage | ReportMessage;
export type InboxQuery = z.output<typeof inboxQuerySchema>;
export type InboxPage = z.output<typeof inboxPageSchema>;
