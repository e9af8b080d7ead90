import type { ReactNode } from 'react';

/** A field that only a program fills in. A message that has it goes to Spam, from where it can be restored. */
export function Trap(): ReactNode {
  return (
    <label hidden>
      Leave this empty
      <input name="website" tabIndex={-1} autoComplete="off" />
    </label>
  );
}
