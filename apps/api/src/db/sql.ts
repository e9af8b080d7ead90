export type SqlValue = string | number;

/** A query has one value for each `?` in its SQL. */
export interface Query {
  readonly sql: string;
  readonly values: readonly SqlValue[];
}

/** Builds `?, ?, ?`, with one placeholder for each value. */
export function placeholders(values: readonly unknown[]): string {
  return values.map(() => '?').join(', ');
}
