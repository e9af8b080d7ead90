import * as z from 'zod/mini';
import { maxLength } from './limits';
import { spamSignalFields } from './spam-signals';
import { requestBody, boundedText, emailAddress } from './text';
import { reportStatuses } from './workflow';

export const reportSchema = requestBody({
  title: boundedText('Title', 5, maxLength.line),
  description: boundedText('Description', 20, maxLength.message),
  location: boundedText('Location', 1, maxLength.location),
  contactEmail: emailAddress,
  isUrgent: z._default(z.boolean('isUrgent must be true or false'), false),
  ...spamSignalFields,
});

export type ReportInput = z.output<typeof reportSchema>;

export const storedReportSchema = z.object({
  id: z.int(),
  title: z.string(),
  description: z.string(),
  location: z.string(),
  contactEmail: z.string(),
  isUrgent: z.boolean(),
  date: z.iso.datetime(),
  status: z.enum(reportStatuses),
  /** The sender follows the report at this private link. */
  caseUrl: z.string(),
});

export type Report = z.output<typeof storedReportSchema>;

export type ReportReceipt = Pick<Report, 'caseUrl'> & Partial<Pick<Report, 'id'>>;
