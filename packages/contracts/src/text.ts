import * as z from 'zod/mini';
import { maxLength } from './limits';

type Text = z.ZodMiniString<string>;
type OptionalText = z.ZodMiniPipe<
  z.ZodMiniOptional<z.ZodMiniNullable<Text>>,
  z.ZodMiniTransform<string | null, string | null | undefined>
>;

/** An emoji is one character, though JavaScript's `length` says two. */
function characterCount(text: string): number {
  return Array.from(text).length;
}

/** The first characters of a text, never ending in half of one. */
export function cut(text: string, characters: number): string {
  return text.length <= characters ? text : Array.from(text).slice(0, characters).join('');
}

/** A trimmed string that both databases keep exactly: PostgreSQL refuses NUL, and half a surrogate pair has no UTF-8. */
export function storableText(label: string): Text {
  return z
    .string({
      error: ({ input }) =>
        input === undefined || input === null ? `${label} is required` : `${label} must be text`,
    })
    .check(
      z.trim(),
      z.refine((text) => !text.includes('\0'), `${label} must not contain NUL characters`),
      z.refine((text) => !/\p{Surrogate}/u.test(text), `${label} must be valid Unicode text`),
    );
}

export function boundedText(label: string, min: number, max: number): Text {
  return storableText(label).check(
    // For the API reference, which cannot see into a refinement.
    z.meta({ minLength: min, maxLength: max }),
    z.refine(
      (text) => characterCount(text) >= min,
      min === 1 ? `${label} is required` : `${label} must be at least ${min} characters`,
    ),
    z.refine((text) => characterCount(text) <= max, {
      error: () => `${label} must be at most ${max.toLocaleString('en-US')} characters`,
      abort: true,
    }),
  );
}

/** Reads `""`, `null` and a missing field alike, as not given. */
export function optionalText(text: Text): OptionalText {
  return z.pipe(
    z.nullish(text),
    z.transform((given) => given || null),
  );
}

const atom = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+";
const domainLabel = '(?!-)[\\p{L}\\p{M}\\p{N}-]+(?<!-)';
let emailPattern: RegExp | undefined;

/** Wider than zod's own pattern, which refuses real addresses such as `r&d@example.com` or `pat@münchen.example`. */
function isEmailAddress(text: string): boolean {
  if (!text.includes('@')) return false;
  // Built on first use: its Unicode classes would slow every form page's start.
  emailPattern ??= new RegExp(`^${atom}(\\.${atom})*@(${domainLabel}\\.)+(?=\\p{L}.)${domainLabel}$`, 'u');
  return emailPattern.test(text);
}

export const emailAddress: Text = boundedText('Email', 0, maxLength.email).check(
  z.refine(isEmailAddress, 'Please enter a valid email'),
);

/** A request body: unknown fields are dropped. */
export function requestBody<Shape extends z.core.$ZodShape>(
  shape: Shape,
): z.ZodMiniObject<Shape, z.core.$strip> {
  return z.object(shape, 'The request body must be a JSON object');
}
