import type { FieldErrors } from '@postern/contracts/errors';

/**
 * Returns an error for each date input that is only partly filled in.
 * Such an input has the same value as an empty one, so a schema cannot detect it.
 */
export function findIncompleteDates(container: ParentNode | null): FieldErrors {
  const errors: Record<string, string> = {};
  for (const input of container?.querySelectorAll<HTMLInputElement>('input[type^=date]') ?? []) {
    if (input.validity.valid) continue;
    const expected = input.type === 'date' ? 'date' : 'date and time';
    errors[input.name] = `Fill in the whole ${expected}, or none of it`;
  }
  return errors;
}
