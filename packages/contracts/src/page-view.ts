import * as z from 'zod/mini';
import { deviceTypes } from './device';
import { cutLength } from './limits';
import { arrivalSchema, truncatedText, sitePath } from './origin';
import { requestBody, optionalText } from './text';

function amount(label: string): z.ZodMiniNumber<number> {
  return z.number(`${label} must be a number`).check(z.gte(0, `${label} must not be negative`));
}

/** A client's `timestamp` and `ipAddress` are not here: the server uses its own clock and the connection. */
export const pageViewSchema = requestBody({
  ...arrivalSchema.shape,
  userAgent: optionalText(truncatedText('User agent', cutLength.userAgent)),
  deviceType: z.nullish(z.enum(deviceTypes, `Device type must be one of: ${deviceTypes.join(', ')}`)),
  /** An iPad presents itself as a Macintosh, and only its touch screen tells them apart. */
  touchPoints: z.nullish(amount('Touch points')),
  /** Whether the page answered 404. */
  notFound: z.nullish(z.boolean('notFound must be true or false')),
});

export const pageLeaveSchema = requestBody({
  path: sitePath('Path'),
  userAgent: optionalText(truncatedText('User agent', cutLength.userAgent)),
  visibleSeconds: amount('Visible seconds'),
});

export type PageViewInput = z.output<typeof pageViewSchema>;
export type PageLeaveInput = z.output<typeof pageLeaveSchema>;

export const leftOutReasons = ['bot', 'admin', 'operator'] as const;

export type LeftOutReason = (typeof leftOutReasons)[number];

export const pageViewReceiptSchema = z.object({
  counted: z.boolean(),
  reason: z.optional(z.enum(leftOutReasons)),
});

export type PageViewReceipt = { counted: true } | { counted: false; reason: LeftOutReason };
