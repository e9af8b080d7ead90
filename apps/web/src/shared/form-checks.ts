import type { fieldErrors, FieldErrors } from '@postern/contracts/errors';
import type { FormValues } from '@postern/contracts/submission';

/** Describes the part of a zod schema that a form uses. */
export interface Schema<Fields> {
  safeParse(
    input: unknown,
  ):
    | { success: true; data: Fields }
    | { success: false; error: { issues: Parameters<typeof fieldErrors>[0] } };
}

/** Gives every value but the files. */
export function readValues(form: HTMLFormElement): FormValues {
  return Object.fromEntries(
    [...new FormData(form)].filter(([, value]) => typeof value === 'string'),
  ) as FormValues;
}

export function readFiles(form: HTMLFormElement | null): File[] {
  return [...(form?.querySelector<HTMLInputElement>('[type=file]')?.files ?? [])];
}

export function focusFirstInvalid(form: HTMLFormElement, errors: FieldErrors): void {
  [...form.querySelectorAll<HTMLInputElement>('[name]')].find(({ name }) => name in errors)?.focus();
}
