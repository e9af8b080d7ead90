import * as z from 'zod/mini';

/** A request that repeats an earlier key and body stores nothing new, and gets the same response as the first. */
export const idempotencyHeader = 'idempotency-key';

export const idempotencyKeySchema = z.optional(
  z.string().check(z.maxLength(200, 'Idempotency-Key must be at most 200 characters')),
);

export const submissionHeadersSchema = z.object({ [idempotencyHeader]: idempotencyKeySchema });

export type FormValues = Readonly<Record<string, string>>;

/**
 * Converts an HTML form's values to the shape that the JSON routes take, so that one schema validates both.
 * A browser posts line breaks as CRLF, and a checkbox as "on" or not at all.
 */
export function parseFormValues(values: FormValues): Record<string, string | boolean> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      name === 'isUrgent' ? ['on', 'true'].includes(value) : value.replaceAll('\r\n', '\n'),
    ]),
  );
}
