import * as z from 'zod/mini';

/** What our own forms add to a submission. Leaving them out is no sign of spam. */
export const spamSignalFields = {
  /** The trap: a field that people never see. Any value counts as filled in, so it can never cause a refusal. */
  website: z.optional(z.unknown()),
  /** From the page's load until the form was sent. */
  elapsedMs: z.nullish(z.number('elapsedMs must be a number')),
};
