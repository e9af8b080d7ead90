import * as z from 'zod/mini';
import { dayField } from './dashboard';
import { earlierValues } from './edits';
import { maxLength } from './limits';
import { boundedText, optionalText } from './text';

/** Pipeline counts any other reason as Other. */
export const lostReasons = [
  'Price',
  'Timing',
  'Chose another firm',
  'No budget',
  'No answer',
  'Not a fit',
] as const;

/** These are the optional dates of a deal, in their usual order. */
export const milestones = ['callOn', 'ndaOn', 'quoteExpiresOn', 'testOn', 'deliveryOn'] as const;

export const dealLabels = {
  title: 'Title',
  callOn: 'Call',
  ndaOn: 'NDA',
  quoteExpiresOn: 'Quote expires',
  testOn: 'Test',
  deliveryOn: 'Delivery',
  arrivedOn: 'Arrived',
  closedOn: 'Closed',
  source: 'Source',
  referrer: 'Referred by',
} as const;

const text = (label: string): ReturnType<typeof optionalText> =>
  optionalText(boundedText(label, 0, maxLength.line));

const nullableString = z.nullable(z.string());

/** Each date is a day in the site's time zone. */
export const dealSchema = z.object({
  title: nullableString,
  callOn: nullableString,
  ndaOn: nullableString,
  quoteExpiresOn: nullableString,
  testOn: nullableString,
  deliveryOn: nullableString,
  arrivedOn: z.string(),
  /** Only a deal that is won or lost has one. */
  closedOn: nullableString,
  source: nullableString,
  referrer: nullableString,
});

/** A field that is left out stays as it is. */
export const dealEditSchema = z.object({
  id: z.int32('The id must be a whole number'),
  title: z.optional(text('The title')),
  callOn: z.nullish(dayField('The date of the call')),
  ndaOn: z.nullish(dayField('The date of the NDA')),
  quoteExpiresOn: z.nullish(dayField('The quote’s expiry')),
  testOn: z.nullish(dayField('The date of the test')),
  deliveryOn: z.nullish(dayField('The date of delivery')),
  arrivedOn: z.optional(dayField('The date of arrival')),
  closedOn: z.optional(dayField('The closing date')),
  source: z.optional(text('The source')),
  referrer: z.optional(text('Who referred it')),
  ...earlierValues<DealFields>(),
});

export type DealFields = z.output<typeof dealSchema>;
export type DealEdit = z.output<typeof dealEditSchema>;
