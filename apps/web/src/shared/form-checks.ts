import {
  chosenFilesField,
  filesField,
  findMissingFiles,
  parseChosenFiles,
} from '@postern/contracts/attachments';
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

export function writeFiles(input: HTMLInputElement, files: readonly File[]): void {
  const list = new DataTransfer();
  for (const file of files) list.items.add(file);
  input.files = list.files;
}

/** Names the files that were chosen in this form, and that a reload or a refusal has taken out of it. */
export function readMissingFiles(form: HTMLFormElement | null): string[] {
  const chosen = form?.querySelector<HTMLInputElement>(`[name=${chosenFilesField}]`)?.value;
  return findMissingFiles(
    parseChosenFiles(chosen),
    readFiles(form).map(({ name }) => name),
  );
}

export function focusFirstInvalid(form: HTMLFormElement, errors: FieldErrors): void {
  const isInvalid = ({ name, hidden }: HTMLInputElement): boolean =>
    !hidden && (name in errors || (name === filesField && chosenFilesField in errors));
  [...form.querySelectorAll<HTMLInputElement>('[name]')].find(isInvalid)?.focus();
}
