export type SqlValue = string | number;

/** SQL, with one value for each `?` in it. */
export interface Query {
  readonly sql: string;
  readonly values: readonly SqlValue[];
}

/** Builds `?, ?, ?`, with one placeholder for each value. */
export function placeholders(values: readonly unknown[]): string {
  return values.map(() => '?').join(', ');
}
