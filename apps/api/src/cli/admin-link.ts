import { withServices } from './context';

export function adminLink({ user }: { user?: string }): Promise<void> {
  return withServices(async ({ tokens }) => console.log(await tokens.issueLink('sign-in', user)));
}
