import * as z from 'zod/mini';

/** The site's own forms add these fields for the spam check. A request without them is not treated as spam. */
export const spamSignalFields = {
  /** The honeypot, a field that people never see. It accepts any type, so that it never causes a validation error. */
  website: z.optional(z.unknown()),
  /** The time from the page's load until the form was submitted. */
  elapsedMs: z.nullish(z.number('elapsedMs must be a number')),
};
