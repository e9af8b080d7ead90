import { fieldErrors, type FieldErrors } from '@postern/contracts/errors';
import { useState, type SyntheticEvent } from 'react';
import { focusFirstInvalid, type Schema } from '../../shared/form-checks';
import { halfTyped } from './incomplete-dates';

interface CheckedForm {
  readonly props: {
    readonly noValidate: true;
    readonly onSubmit: (event: SyntheticEvent<HTMLFormElement>) => void;
  };
  readonly field: (name: string) => { name: string; error: string | undefined };
}

/**
 * A form that is judged by the server's own schema when it is sent.
 * @param read turns its text fields into the schema's input
 */
export function useCheckedForm<Fields>(
  schema: Schema<Fields>,
  send: (fields: Fields) => void,
  read: (values: Record<string, string>) => unknown = (values) => values,
): CheckedForm {
  const [errors, setErrors] = useState<FieldErrors>({});
  return {
    props: {
      noValidate: true,
      onSubmit(event) {
        event.preventDefault();
        const form = event.currentTarget;
        const result = schema.safeParse(
          read(Object.fromEntries(new FormData(form)) as Record<string, string>),
        );
        const found = { ...(!result.success && fieldErrors(result.error.issues)), ...halfTyped(form) };
        setErrors(found);
        if (result.success && Object.keys(found).length === 0) send(result.data);
        else focusFirstInvalid(form, found);
      },
    },
    field: (name) => ({ name, error: errors[name] }),
  };
}
