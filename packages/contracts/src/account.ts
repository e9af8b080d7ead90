import * as z from 'zod/mini';
import { maxLength } from './limits';
import { startPages } from './team';
import { boundedText } from './text';

export const accountSchema = z.object({
  passkeys: z.array(
    z.object({ id: z.string(), name: z.string(), createdAt: z.string(), lastUsedAt: z.nullable(z.string()) }),
  ),
  sessions: z.array(
    z.object({
      id: z.string(),
      device: z.string(),
      network: z.string(),
      signedInAt: z.string(),
      isCurrent: z.boolean(),
    }),
  ),
  /** Only the first owner has a recovery password. For anyone else, this is null. */
  recovery: z.nullable(z.enum(['on', 'needs-password', 'needs-mail'])),
  /** The command that runs Postern on this server. The admin shows it in its instructions. */
  command: z.string(),
});

/** Identifies a passkey or a session, whose ids are text and not numbers. */
export const textIdSchema = z.object({ id: boundedText('The id', 1, maxLength.location) });

export const passkeyNameSchema = z.extend(textIdSchema, { name: boundedText('Name', 1, maxLength.line) });

export const startPageSchema = z.object({
  startPage: z.enum(startPages, 'The start page must be dashboard or today'),
});

export const activityQuerySchema = z.object({ cursor: z.nullish(z.int32()) });

export const activityPageSchema = z.object({
  entries: z.array(
    z.object({
      id: z.int(),
      date: z.string(),
      action: z.string(),
      detail: z.string(),
      personId: z.nullable(z.int()),
    }),
  ),
  nextCursor: z.nullable(z.int()),
});

export type Account = z.output<typeof accountSchema>;
export type ActivityPage = z.output<typeof activityPageSchema>;
