import * as z from 'zod/mini';
import { truncatedLength } from './limits';
import { truncate, optionalText, storableText } from './text';

/** Builds the schema of a text field that truncates a long value instead of refusing it. */
export function truncatedText(label: string, characters: number): z.ZodMiniString<string> {
  return storableText(label).check(z.overwrite((text) => truncate(text, characters)));
}

export function sitePath(label: string): z.ZodMiniString<string> {
  return truncatedText(label, truncatedLength.path).check(
    z.refine((path) => path.startsWith('/'), `${label} must start with /`),
  );
}

/** The `utm_` parameters of the link that a visitor followed. */
const campaignTagsSchema = z.object(
  {
    source: optionalText(truncatedText('Campaign source', truncatedLength.tag)),
    medium: optionalText(truncatedText('Campaign medium', truncatedLength.tag)),
    campaign: optionalText(truncatedText('Campaign name', truncatedLength.tag)),
  },
  'Campaign tags must be an object',
);

/** An arrival is the first page that a visitor opened, with the referrer and campaign tags that led there. */
export const arrivalSchema = z.object(
  {
    path: sitePath('Path'),
    referrer: optionalText(truncatedText('Referrer', truncatedLength.referrer)),
    utm: z.nullish(campaignTagsSchema),
  },
  'The first visit must be an object',
);

/** Without its age, a first visit is taken to be earlier than the current one. */
export const firstVisitSchema = z.extend(arrivalSchema, {
  secondsAgo: z.optional(z.number('The first visit’s age must be a number of seconds')),
});

export type FirstVisit = z.output<typeof firstVisitSchema>;
export type Arrival = z.output<typeof arrivalSchema>;

/** An origin says where a visit or an enquiry came from. If it has no source, the visitor came directly. */
export interface Origin {
  readonly source: string | null;
  readonly medium: string | null;
  readonly campaign: string | null;
  readonly landingPage: string;
}
