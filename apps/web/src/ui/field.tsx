import { useId, type ComponentProps, type ReactNode } from 'react';
import * as styles from './field.css';

interface FieldProps {
  readonly label: string;
  /** The hint stands under the label, and says what belongs in the field. */
  readonly hint?: ReactNode;
  readonly error?: string;
}

interface ControlProps {
  readonly id: string;
  readonly className: string;
  readonly 'aria-invalid': boolean;
  readonly 'aria-describedby': string;
}

function Field({
  label,
  hint,
  error,
  required,
  children,
}: FieldProps & { required?: boolean; children: (props: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={styles.label}>
        {label}
        {required && (
          <span aria-hidden className={styles.required}>
            *
          </span>
        )}
      </label>
      {hint && (
        <p id={`${id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
      {children({
        id,
        className: styles.control,
        'aria-invalid': !!error,
        'aria-describedby': hint ? `${id}-error ${id}-hint` : `${id}-error`,
      })}
      <p id={`${id}-error`} className={styles.error} aria-live="polite">
        {error}
      </p>
    </div>
  );
}

export function Input({ label, hint, error, ...rest }: FieldProps & ComponentProps<'input'>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error} required={rest.required}>
      {(control) => <input {...control} {...rest} />}
    </Field>
  );
}

export function TextArea({
  label,
  hint,
  error,
  ...rest
}: FieldProps & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error} required={rest.required}>
      {(control) => <textarea {...control} {...rest} />}
    </Field>
  );
}

/** HTML has no read-only state for a select or a checkbox, so `readOnly` disables them. */
export function Select({
  label,
  hint,
  error,
  readOnly,
  ...rest
}: FieldProps & { readOnly?: boolean } & ComponentProps<'select'>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <select {...control} disabled={readOnly} {...rest} />}
    </Field>
  );
}

export function Toggle({ label, readOnly, ...rest }: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <label className={styles.toggle}>
      <input type="checkbox" role="switch" className={styles.toggleInput} disabled={readOnly} {...rest} />
      {label}
    </label>
  );
}
