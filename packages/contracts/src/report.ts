import * as z from 'zod/mini';
import { maxLength } from './limits';
import { body, boundedText, emailAddress } from './text';

export const reportSchema = body({
  title: boundedText('Title', 5, maxLength.line),
  description: boundedText('Description', 20, maxLength.message),
  location: boundedText('Location', 1, maxLength.location),
  contactEmail: emailAddress,
  isUrgent: z._default(z.boolean('isUrgent must be true or false'), false),
});

export type ReportInput = z.output<typeof reportSchema>;

export const reportStatuses = ['pending', 'triaged', 'resolved', 'dismissed'] as const;

export type ReportStatus = (typeof reportStatuses)[number];

export interface Report extends ReportInput {
  readonly id: number;
  readonly date: string;
  readonly status: ReportStatus;
}
