import type { FieldErrors } from '@postern/contracts/errors';

/** A date control that is partly filled in gives the same value as an empty one, so no schema can tell them apart. */
export function findIncompleteDates(container: ParentNode | null): FieldErrors {
  const dates = [...(container?.querySelectorAll<HTMLInputElement>('input[type^=date]') ?? [])];
  return Object.fromEntries(
    dates
      .filter(({ validity }) => !validity.valid)
      .map(({ name, type }) => [
        name,
        `Fill in the whole ${type === 'date' ? 'date' : 'date and time'}, or none of it`,
      ]),
  );
}
