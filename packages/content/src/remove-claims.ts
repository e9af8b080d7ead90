import type { Claim } from './claims';
import {
  isList,
  nameOf,
  type Field,
  type GroupField,
  type TextField,
  type Value,
  type Values,
} from './field';

function isClaimed(text: string, off: readonly Claim[]): boolean {
  return off.some(({ pattern }) => pattern.test(text));
}

/** Gives an empty text if nothing is left of it. A line is too short to lose a part, so it goes as a whole. */
function cleanText({ kind }: TextField, text: string, off: readonly Claim[]): string {
  const rewritten = off
    .flatMap(({ rewrites }) => Object.entries(rewrites ?? {}))
    .reduce((result, [phrase, replacement]) => result.replaceAll(phrase, replacement), text);
  const sentences = kind === 'line' ? [rewritten] : rewritten.split(/(?<=[.!?]) (?=[\p{Lu}“"])/u);
  const kept = sentences.filter((sentence) => !isClaimed(sentence, off)).join(' ');
  return isClaimed(kept, off) ? '' : kept;
}

function isProse(field: Field): field is TextField {
  return field.kind === 'line' || field.kind === 'paragraph';
}

/** An item goes if it has lost a text that it needs, or if its lines make the claim together, as a figure's do. */
function isItemLeftOut(field: Field, item: Value, shipped: readonly Value[], off: readonly Claim[]): boolean {
  if (field.kind !== 'group') return isProse(field) && item === '';
  const texts = Object.entries(field.fields).flatMap(([name, part]) =>
    isProse(part) ? [{ ...part, text: (item as Values)[name] as string }] : [],
  );
  const lines = texts.filter(({ kind }) => kind === 'line').map(({ text }) => text);
  return (
    texts.some(({ text, isOptional }) => text === '' && !isOptional) ||
    (off.some(({ titles }) => titles?.includes(lines[0] ?? '')) &&
      shipped.some((one) => nameOf(field, one) === nameOf(field, item))) ||
    isClaimed(lines.join(' '), off)
  );
}

function clean(field: Field, value: Value, fallback: Value | undefined, off: readonly Claim[]): Value {
  if (isProse(field)) {
    const text = cleanText(field, value as string, off);
    return text || field.isOptional ? text : cleanText(field, (fallback as string | undefined) ?? '', off);
  }
  if (field.kind === 'list') {
    const items = (value as Value[]).map((item) => clean(field.item, item, undefined, off));
    return items.filter((item) => !isItemLeftOut(field.item, item, isList(fallback) ? fallback : [], off));
  }
  return field.kind === 'group'
    ? removeClaims(field, value as Values, fallback as Values | undefined, off)
    : value;
}

/** Takes the claims that are off out of a section. A needed text of which nothing is left falls back to its default. */
export function removeClaims(
  field: GroupField,
  value: Values,
  defaults: Values | undefined,
  off: readonly Claim[],
): Values {
  // A line that the owner has changed, such as the founding year, no longer states the shipped claim.
  const isOwn = (name: string, { kind }: Field): boolean =>
    kind === 'line' && !!defaults && value[name] !== defaults[name];
  const kept = Object.entries(field.fields).filter(
    ([name, part]) => isOwn(name, part) || !off.some(({ id }) => id === part.claim),
  );
  return Object.fromEntries(
    kept.map(([name, part]) => [name, clean(part, value[name] ?? '', defaults?.[name], off)]),
  );
}
