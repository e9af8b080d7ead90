import * as z from 'zod/mini';
import { maxLength } from './limits';

type Text = z.ZodMiniString<string>;
type OptionalText = z.ZodMiniPipe<
  z.ZodMiniOptional<z.ZodMiniNullable<Text>>,
  z.ZodMiniTransform<string | null, string | null | undefined>
>;

/** An emoji is one character, though JavaScript's `length` says two. */
function countCharacters(text: string): number {
  return text.replace(/[\u{10000}-\u{10FFFF}]/gu, '_').length;
}

/** Keeps the first characters of a text. It counts code points, so it never splits a surrogate pair. */
export function truncate(text: string, characters: number): string {
  return text.length <= characters
    ? text
    : Array.from(text.slice(0, 2 * characters))
        .slice(0, characters)
        .join('');
}

/** Trims a text but keeps the indent of its first line, which can make that line code. */
export function trimMarkdown(text: string): string {
  const trimmed = text.trim();
  const leadingSpace = text.slice(0, text.length - text.trimStart().length);
  return trimmed && `${leadingSpace.split(/[^ \t]/).at(-1)}${trimmed}`;
}

/**
 * Builds the schema of a trimmed string that both databases can store unchanged. PostgreSQL refuses the NUL character,
 * and half of a surrogate pair cannot be encoded as UTF-8.
 */
export function storableText(label: string, trim = (text: string): string => text.trim()): Text {
  return z
    .string({
      error: ({ input }) =>
        input === undefined || input === null ? `${label} is required` : `${label} must be text`,
    })
    .check(
      z.overwrite(trim),
      z.refine((text) => !text.includes('\0'), `${label} must not contain NUL characters`),
      z.refine((text) => !/\p{Surrogate}/u.test(text), `${label} must be valid Unicode text`),
    );
}

/** Builds the schema of a text field with a minimum and a maximum length. `label` names the field in errors. */
export function boundedText(label: string, min: number, max: number): Text {
  return storableText(label).check(
    // The OpenAPI generator cannot read a refinement, so the limits are repeated here as metadata.
    z.meta({ minLength: min, maxLength: max }),
    z.refine(
      (text) => countCharacters(text) >= min,
      min === 1 ? `${label} is required` : `${label} must be at least ${min} characters`,
    ),
    z.refine((text) => countCharacters(text) <= max, {
      error: () => `${label} must be at most ${max.toLocaleString('en-US')} characters`,
      abort: true,
    }),
  );
}

/** Makes a text field optional. An empty string, null and a missing field are all parsed as null. */
export function optionalText(text: Text): OptionalText {
  return z.pipe(
    z.nullish(text),
    z.transform((given) => given || null),
  );
}

// An atom is one dot-separated part of an address before the @.
const atom = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+";
const domainLabel = '(?!-)[\\p{L}\\p{M}\\p{N}-]+(?<!-)';
let emailPattern: RegExp | undefined;

/** The pattern in zod refuses real addresses, such as `r&d@example.com` or `pat@münchen.example`, so this is wider. */
function isEmailAddress(text: string): boolean {
  if (!text.includes('@')) return false;
  // The pattern is compiled on first use, because its Unicode classes would slow the loading of every page with a form.
  emailPattern ??= new RegExp(`^${atom}(\\.${atom})*@(${domainLabel}\\.)+(?=\\p{L}.)${domainLabel}$`, 'u');
  return emailPattern.test(text);
}

/** An address that is copied from a page or a signature often brings an invisible mark, such as a zero-width space. */
const emailText: Text = boundedText('Email', 0, maxLength.email).check(
  z.overwrite((text) => text.replace(/\p{Cf}/gu, '').trim()),
);

export const emailAddress: Text = emailText.check(z.refine(isEmailAddress, 'Please enter a valid email'));

export const optionalEmail: OptionalText = /* @__PURE__ */ optionalText(
  emailText.check(z.refine((text) => text === '' || isEmailAddress(text), 'Please enter a valid email')),
);

/** Builds the schema of a JSON request body. Parsing drops any unknown field. */
export function requestBody<Shape extends z.core.$ZodShape>(
  shape: Shape,
): z.ZodMiniObject<Shape, z.core.$strip> {
  return z.object(shape, 'The request body must be a JSON object');
}
