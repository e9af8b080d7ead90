import * as z from 'zod/mini';
import { maxLength } from './limits';
import { idempotencyKeySchema } from './submission';
import { boundedText } from './text';
import type { ReportStatus } from './workflow';

export const followUpSchema = z.object({
  text: boundedText('Message', 1, maxLength.message),
  key: z.optional(idempotencyKeySchema),
});

export interface CaseMessage {
  readonly isFromFirm: boolean;
  readonly date: string;
  readonly text: string;
  readonly files: readonly { readonly path: string; readonly name: string; readonly size: number }[];
}

/** Holds all that a report's sender may see of it. */
export interface Case {
  readonly id: number;
  readonly path: string;
  readonly title: string;
  readonly location: string;
  readonly status: ReportStatus;
  readonly isSealed: boolean;
  /** The first is the report itself. */
  readonly messages: readonly CaseMessage[];
  /** The form sends this back. It changes with the day and with each answer, and until then the same text is a repeat. */
  readonly formKey: string;
}
