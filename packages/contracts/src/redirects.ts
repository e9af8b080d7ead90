import * as z from 'zod/mini';
import { maxLength } from './limits';
import { boundedText } from './text';

export const redirectPaths = { redirects: '/admin/site/redirects' } as const;

/** Gives the path of the form, with its first field filled in. */
export function newRedirectPath(from: string): string {
  return `${redirectPaths.redirects}?${new URLSearchParams({ from }).toString()}`;
}

export const redirectSchema = z.object({
  from: boundedText('The old address', 1, maxLength.location),
  to: boundedText('The new address', 1, maxLength.location),
});

export const redirectSourceSchema = z.pick(redirectSchema, { from: true });

export type Redirect = z.output<typeof redirectSchema>;
