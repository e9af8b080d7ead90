import { fieldErrors, type FieldErrors } from '@postern/contracts/errors';
import { useState, type SyntheticEvent } from 'react';
import { focusFirstInvalid, type Schema } from '../../shared/form-checks';
import { findIncompleteDates } from './incomplete-dates';

interface ValidatedForm {
  readonly props: {
    readonly noValidate: true;
    readonly onSubmit: (event: SyntheticEvent<HTMLFormElement>) => void;
  };
  readonly field: (name: string) => { name: string; error: string | undefined };
}

/**
 * A form that is judged by the server's own schema when it is sent.
 * @param toInput turns its text fields into the schema's input
 */
export function useValidatedForm<Fields>(
  schema: Schema<Fields>,
  onValid: (fields: Fields) => void,
  toInput: (values: Record<string, string>) => unknown = (values) => values,
): ValidatedForm {
  const [errors, setErrors] = useState<FieldErrors>({});
  return {
    props: {
      noValidate: true,
      onSubmit(event) {
        event.preventDefault();
        const form = event.currentTarget;
        const result = schema.safeParse(
          toInput(Object.fromEntries(new FormData(form)) as Record<string, string>),
        );
        const foundErrors = {
          ...(!result.success && fieldErrors(result.error.issues)),
          ...findIncompleteDates(form),
        };
        setErrors(foundErrors);
        if (result.success && Object.keys(foundErrors).length === 0) onValid(result.data);
        else focusFirstInvalid(form, foundErrors);
      },
    },
    field: (name) => ({ name, error: errors[name] }),
  };
}
