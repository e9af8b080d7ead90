export type FieldErrors = Readonly<Record<string, string>>;

/** What every failed REST request answers. */
export interface ErrorBody {
  readonly message: string;
  readonly errors?: FieldErrors;
}

interface Issue {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** The first complaint about each field. One about the input as a whole is left out. */
export function fieldErrors(issues: readonly Issue[]): FieldErrors {
  const errors: Record<string, string> = {};
  for (const { path, message } of issues) {
    if (path.length > 0) errors[path.map(String).join('.')] ??= message;
  }
  return errors;
}
