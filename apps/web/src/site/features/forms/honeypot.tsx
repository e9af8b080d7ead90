import type { ReactNode } from 'react';

/** Only a bot fills in this hidden field. A message that has a value in it goes to Spam, where it can be restored. */
export function Honeypot(): ReactNode {
  return (
    <label hidden>
      Leave this empty
      <input name="website" tabIndex={-1} autoComplete="off" />
    </label>
  );
}
