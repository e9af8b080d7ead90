import { formatBlocks, type Blocks } from './blocks';
import { nameOf, type Field, type ListField, type Value, type Values } from './field';
import { isSame } from './patch';

/** One line of a section's history. An empty `before` is an addition, and an empty `after` a removal. */
export interface Change {
  readonly label: string;
  readonly before: string;
  readonly after: string;
}

function toText(field: Field, value: Value | undefined): string {
  if (value === undefined) return '';
  if (field.kind === 'switch') return value ? 'On' : 'Off';
  return field.kind === 'blocks' ? formatBlocks(value as Blocks) : nameOf(field, value);
}

/** Takes each item of `others` out of `items` once. */
function subtract(items: readonly Value[], others: readonly Value[]): Value[] {
  const counts = new Map<string, number>();
  for (const key of others.map((other) => JSON.stringify(other))) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = JSON.stringify(item);
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}

function listItemChanges({ item }: ListField, before: Value[], after: Value[], label: string): Change[] {
  const removed = subtract(before, after);
  const added = subtract(after, before);
  const listNames = (items: Value[]): string => items.map((value) => toText(item, value)).join(', ');
  if (removed.length + added.length === 0)
    return [{ label: `${label} (order)`, before: listNames(before), after: listNames(after) }];
  // If as many items went as came, they were edited.
  if (removed.length === added.length) {
    return removed.flatMap((old, index) =>
      listChanges(item, old, added[index], item.kind === 'group' ? `${label} › ${nameOf(item, old)}` : label),
    );
  }
  const oldByName = new Map(removed.map((old) => [nameOf(item, old), old]));
  const newNames = new Set(added.map((value) => nameOf(item, value)));
  const gone = removed.filter((old) => !newNames.has(nameOf(item, old)));
  return [
    ...gone.map((old) => ({ label, before: toText(item, old), after: '' })),
    ...added.flatMap((value) => {
      const name = nameOf(item, value);
      const old = oldByName.get(name);
      return old ? listChanges(item, old, value, `${label} › ${name}`) : [{ label, before: '', after: name }];
    }),
  ];
}

export function listChanges(
  field: Field,
  before: Value | undefined,
  after: Value | undefined,
  label = '',
): Change[] {
  if (isSame(before, after)) return [];
  if (field.kind === 'list' || field.kind === 'order')
    return listItemChanges(field, before as Value[], after as Value[], label);
  if (field.kind !== 'group') return [{ label, before: toText(field, before), after: toText(field, after) }];
  return Object.entries(field.fields).flatMap(([name, part]) =>
    listChanges(
      part,
      (before as Values)[name],
      (after as Values)[name],
      label ? `${label} › ${part.label}` : part.label,
    ),
  );
}
