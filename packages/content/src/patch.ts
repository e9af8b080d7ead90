// A patch holds only what differs from the defaults, so an upgrade still reaches every other field.
import { blankOf, isList, isValues, type Field, type Value, type Values } from './field';

/**
 * Lays a patch over a value. A list is replaced as a whole. The result has exactly the schema's fields, so a patch
 * that an earlier release stored still fits: a new field keeps its default, and a removed one is dropped.
 */
export function applyPatch(field: Field, base: Value, patch: Value | undefined): Value {
  if (patch === undefined) return base;
  if (field.kind === 'group' && isValues(patch)) {
    const parts = Object.entries(field.fields).map(([name, part]) => [
      name,
      applyPatch(part, (base as Values)[name] ?? blankOf(part), patch[name]),
    ]);
    return Object.fromEntries(parts) as Values;
  }
  if (field.kind === 'list' && isList(patch))
    return patch.map((item) => applyPatch(field.item, blankOf(field.item), item));
  return patch;
}

/** Both values must have their fields in the same order, as `applyPatch` and a schema put them. */
export function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/** Gives what `applyPatch` needs to turn `base` into `value`. It is empty if they are the same. */
export function createPatch(base: Values, value: Values): Values {
  const changed = Object.entries(value).filter(([name, part]) => !isSame(base[name], part));
  return Object.fromEntries(
    changed.map(([name, part]) => [name, isValues(part) ? createPatch(base[name] as Values, part) : part]),
  );
}

/** A path leads to a part of a value, by the names of fields and the positions in lists. */
export type Path = readonly (string | number)[];

/** Finds the texts of one kind in a value, such as its images, and says where each is. */
export function findTexts(
  field: Field,
  value: Value | undefined,
  kind: Field['kind'],
  path: Path = [],
): { path: Path; text: string }[] {
  if (field.kind === kind) return typeof value === 'string' && value !== '' ? [{ path, text: value }] : [];
  if (field.kind === 'list')
    return (value as Value[]).flatMap((item, index) => findTexts(field.item, item, kind, [...path, index]));
  if (field.kind !== 'group') return [];
  return Object.entries(field.fields).flatMap(([name, part]) =>
    findTexts(part, (value as Values)[name], kind, [...path, name]),
  );
}
