import type { fieldErrors, FieldErrors } from '@postern/contracts/errors';

export interface Schema<Fields> {
  safeParse(
    input: unknown,
  ):
    | { success: true; data: Fields }
    | { success: false; error: { issues: Parameters<typeof fieldErrors>[0] } };
}

export function focusFirstInvalid(form: HTMLFormElement, errors: FieldErrors): void {
  [...form.querySelectorAll<HTMLInputElement>('[name]')].find(({ name }) => name in errors)?.focus();
}
