import { withServices } from './context';

export function adminLink(): Promise<void> {
  return withServices(async ({ tokens }) => console.log(await tokens.issueLink('sign-in')));
}
