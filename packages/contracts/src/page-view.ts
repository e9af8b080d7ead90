import * as z from 'zod/mini';
import { deviceTypes } from './device';
import { truncatedLength } from './limits';
import { arrivalSchema, truncatedText, sitePath } from './origin';
import { requestBody, optionalText } from './text';

function nonNegativeNumber(label: string): z.ZodMiniNumber<number> {
  return z.number(`${label} must be a number`).check(z.gte(0, `${label} must not be negative`));
}

/** A `timestamp` or `ipAddress` in the request is ignored. The server uses its own clock and the connection. */
export const pageViewSchema = requestBody({
  ...arrivalSchema.shape,
  userAgent: optionalText(truncatedText('User agent', truncatedLength.userAgent)),
  deviceType: z.nullish(z.enum(deviceTypes, `Device type must be one of: ${deviceTypes.join(', ')}`)),
  /** An iPad presents itself as a Macintosh, and only its touch screen tells them apart. */
  touchPoints: z.nullish(nonNegativeNumber('Touch points')),
  /** The visitor was shown the 404 page. */
  notFound: z.nullish(z.boolean('notFound must be true or false')),
});

/** The browser sends this when the visitor leaves a page, to report how long the page was visible. */
export const pageLeaveSchema = requestBody({
  path: sitePath('Path'),
  userAgent: optionalText(truncatedText('User agent', truncatedLength.userAgent)),
  visibleSeconds: nonNegativeNumber('Visible seconds'),
});

export type PageViewInput = z.output<typeof pageViewSchema>;
export type PageLeaveInput = z.output<typeof pageLeaveSchema>;

/** A view is excluded from the figures if it is by a bot, of an admin page, or by the signed-in operator. */
export const leftOutReasons = ['bot', 'admin', 'operator'] as const;

export type LeftOutReason = (typeof leftOutReasons)[number];

export const pageViewReceiptSchema = z.object({
  counted: z.boolean(),
  reason: z.optional(z.enum(leftOutReasons)),
});

export type PageViewReceipt = { counted: true } | { counted: false; reason: LeftOutReason };
