export type FieldErrors = Readonly<Record<string, string>>;

/** Every failed REST request gets a response with this body. */
export interface ErrorBody {
  readonly message: string;
  readonly errors?: FieldErrors;
}

interface Issue {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** Maps each field to its first validation message. A message about the input as a whole is left out. */
export function fieldErrors(issues: readonly Issue[]): FieldErrors {
  const errors: Record<string, string> = {};
  for (const { path, message } of issues) {
    if (path.length > 0) errors[path.map(String).join('.')] ??= message;
  }
  return errors;
}
