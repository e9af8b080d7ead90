import { merge, type Clash, type Edit } from '@postern/content/merge';
import { isSame } from '@postern/content/patch';
import type { ClashingField } from '@postern/contracts/edits';
import { Refusal } from './errors';

const maxQuotedLength = 80;

function quote(text: string): string {
  if (text === '') return 'empty';
  return `“${text.length > maxQuotedLength ? `${text.slice(0, maxQuotedLength)}…` : text}”`;
}

export function formatValue(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value)) return value.join(', ');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** Words a clash by its field's label. */
export function byLabel(
  labels: Readonly<Record<string, string>>,
  format: (value: unknown, name: string) => string = formatValue,
): (clash: Clash) => ClashingField {
  return ({ path, mine, stored }) => {
    const name = path.filter((step) => typeof step === 'string').at(-1) ?? '';
    return { label: labels[name] ?? name, mine: format(mine, name), stored: format(stored, name) };
  };
}

/**
 * Gives what is stored with a person's changes laid over it. If someone else has changed the same thing, it refuses
 * and names each such field. Call it under the lock that guards `stored`.
 */
export function mergeEdit<Fields extends object>(
  subject: string,
  edit: Edit<Fields>,
  stored: Fields,
  describe: (clash: Clash) => ClashingField,
): Fields {
  const { value, clashes } = merge(edit, stored);
  if (clashes.length === 0) return value;
  const changed = (Object.keys(stored) as (keyof Fields)[]).filter(
    (name) => !isSame(value[name], stored[name]),
  );
  const pick = (values: Fields, names: (keyof Fields)[]): object =>
    Object.fromEntries(names.map((name) => [name, values[name]]));
  const theirs = merge(edit, stored, 'stored').value;
  const unclashing = changed.filter((name) => !isSame(theirs[name], stored[name]));
  const choices = { mine: pick(value, changed), stored: pick(theirs, unclashing) };
  const fields = clashes.map(describe);
  const causes = fields.slice(0, 10).map((field) => `${field.label} is now ${quote(field.stored)}`);
  throw new Refusal(
    'conflict',
    `${subject} was changed elsewhere: ${causes.join(', and ')}. Your change was not saved.`,
    { clash: { subject, fields, seen: pick(stored, changed), choices } },
  );
}
