import { withServices } from './context';

export function adminEnroll({ reset }: { reset?: boolean }): Promise<void> {
  return withServices(async ({ passkeys, tokens }) => {
    if (reset) {
      await passkeys.reset();
      console.error('Every passkey, session and unused link is revoked, and recovery is off.');
    }
    console.log(await tokens.issueLink('enroll'));
  });
}
