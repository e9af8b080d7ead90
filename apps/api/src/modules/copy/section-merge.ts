import { setImmediate as nextTurn } from 'node:timers/promises';
import { formatBlocks, type Blocks } from '@postern/content/blocks';
import { isList, isValues, nameOf, type Field, type Value, type Values } from '@postern/content/field';
import type { Clash } from '@postern/content/merge';
import { applyPatch, isSame } from '@postern/content/patch';
import { readSection, type Patches } from '@postern/content/sections';
import type { SectionSave } from '@postern/contracts/copy-editor';
import type { ClashingField } from '@postern/contracts/edits';
import { Refusal } from '../../platform/errors';
import { formatValue, mergeEdit } from '../../platform/merge-edit';
import { requireSection } from './section-store.service';

/** Gives an item with all its fields, and a list by the names of its items. */
function toText(field: Field, value: unknown): string {
  if (field.kind === 'group' && isValues(value)) {
    const shown = Object.entries(field.fields).filter(([, part]) => !part.isHidden);
    const texts = shown.map(([name, part]) => [part.label, toText(part, value[name])]);
    return texts.flatMap(([label, text]) => (text ? `${label}: ${text}` : [])).join('\n');
  }
  if (!isList(value)) return formatValue(value);
  return 'item' in field
    ? value.map((item) => nameOf(field.item, item)).join('\n')
    : formatBlocks(value as Blocks);
}

function describeClash(section: Field, seen: Values, { path, mine, stored }: Clash): ClashingField {
  const labels: string[] = [];
  let field = section;
  let value: Value | undefined = seen;
  for (const step of path) {
    value = (value as Values | undefined)?.[step];
    if (field.kind === 'group') {
      field = field.fields[step] ?? field;
      labels.push(field.label);
    } else if ('item' in field) {
      field = field.item;
      labels.push((field.kind === 'group' && nameOf(field, value)) || `${field.label} ${Number(step) + 1}`);
    }
  }
  const label = labels.join(' › ') + ('item' in field ? ' (order)' : '');
  const describe = (side: unknown): string => (side === undefined ? '(Removed)' : toText(field, side));
  return { label, mine: describe(mine), stored: describe(stored) };
}

function pickLike(values: Values, given: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([part]) => part in given));
}

/**
 * Gives the section's draft with a save's changes merged in.
 * @param checked what `checkSection` gave for those changes
 */
export async function mergeSection(
  { name, value, seen = {}, sent = [] }: SectionSave,
  checked: Values,
  drafts: Patches,
): Promise<Values> {
  const { schema, field } = requireSection(name);
  const stored = readSection(name, drafts);
  const mine = pickLike(checked, value);
  // Each pass of the schema over 1,000 publications takes tens of milliseconds, so an ordinary save makes none here.
  if (Object.keys(seen).every((part) => isSame(seen[part], stored[part]))) return { ...stored, ...mine };

  /** The schema trims each text, so a space that a form still shows is no difference. */
  async function tidy(given: Values): Promise<Values> {
    await nextTurn();
    const whole = applyPatch(field, stored, given) as Values;
    const tidied = applyPatch(field, whole, schema.safeParse(whole).data as Values | undefined) as Values;
    return pickLike(tidied, given);
  }

  // Other requests get their turn between the passes, which together would be a stall.
  const edit = { mine, seen: await tidy(seen), sent: [] as Values[] };
  for (const values of sent) edit.sent.push(await tidy(values));
  const tidyStored = await tidy(stored);
  await nextTurn();
  const merged = mergeEdit('This section', edit, tidyStored, (clash) =>
    describeClash(field, { ...stored, ...edit.seen }, clash),
  );
  await nextTurn();
  // Two lists that are each within their limit may together be too long.
  const [problem] = schema.safeParse(merged).error?.issues ?? [];
  if (problem) throw new Refusal('invalid', `With what was changed elsewhere: ${problem.message}.`);
  return merged;
}
