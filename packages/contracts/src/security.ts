import * as z from 'zod/mini';
import { channels } from './outbox';

/** Describes the running server's security settings, which the security page shows. */
export const securityFactsSchema = z.object({
  /** The name and value of each security header. */
  headers: z.array(z.tuple([z.string(), z.string()])),
  cookies: z.array(z.object({ name: z.string(), purpose: z.string(), lifetimeMs: z.int() })),
  /** The kinds of notification that are set up, but never where they go. */
  notifications: z.array(z.enum(channels)),
  readsMailbox: z.boolean(),
  secureCookies: z.boolean(),
  database: z.enum(['SQLite', 'PostgreSQL']),
});

export type SecurityFacts = z.output<typeof securityFactsSchema>;
