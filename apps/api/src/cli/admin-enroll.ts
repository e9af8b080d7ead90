import { withServices } from './context';

export function adminEnroll({ reset, user }: { reset?: boolean; user?: string }): Promise<void> {
  return withServices(async ({ passkeys, tokens }) => {
    if (reset) {
      await passkeys.reset(user);
      console.error(
        user
          ? `Every passkey, session and unused link of ${user} is revoked.`
          : "The first owner's passkeys, sessions and unused links are revoked, and recovery is off.",
      );
    }
    console.log(await tokens.issueLink('enroll', user));
  });
}
