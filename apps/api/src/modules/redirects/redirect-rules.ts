import { isSitePath, isWebAddress } from '@postern/content/schema/builders';
import type { Redirect } from '@postern/contracts/redirects';
import { isAlwaysServed } from '@postern/contracts/reserved-paths';
import { decodedPathOf, isOwnHost, keyOfPath } from '@postern/contracts/site-paths';

/** A browser gives up at about twenty, and a search engine sooner. */
const maxChainLength = 5;

/** Reads an address as people paste it: with this site's own host in front, or without its first slash. */
export function tidyRedirect({ from, to }: Redirect, publicUrl: string): Redirect {
  const dropHost = (address: string): string => {
    if (!isWebAddress(address)) return /^[\w%-]+([/?#]|$)/.test(address) ? `/${address}` : address;
    const url = new URL(address);
    return isOwnHost(url, publicUrl) ? url.pathname + url.search + url.hash : address;
  };
  return { from: dropHost(from), to: dropHost(to) };
}

/** Says what is wrong with one tidied redirect, whatever others there are. */
export function findOwnProblem({ from, to }: Redirect): string | undefined {
  if (/\p{Cc}/u.test(from + decodedPathOf(from) + to)) return 'An address must not hold control characters';
  if (!isSitePath(from)) return 'The old address must be a path of this site, such as /old-page';
  if (/[?#]/.test(from)) return 'The old address must be a path alone, with no ? or #';
  if (from.endsWith('*')) return 'A redirect is for one address, and * does not stand for others';
  if (isAlwaysServed(decodedPathOf(from))) return `${from} belongs to Postern, and cannot be redirected`;
  if (!isSitePath(to) && !isWebAddress(to)) return 'The new address must start with / or https://';
  return undefined;
}

/**
 * Follows the redirects from a source, and says so if they never end.
 * @param targets holds every target by its source's key
 */
export function findLoop(from: string, targets: ReadonlyMap<string, string>): string | undefined {
  const chain = [from];
  for (
    let next = targets.get(keyOfPath(from));
    next && isSitePath(next);
    next = targets.get(keyOfPath(next))
  ) {
    const isLoop = chain.map(keyOfPath).includes(keyOfPath(next));
    chain.push(next);
    if (isLoop) return `This would be a loop: ${chain.join(' → ')}`;
    if (chain.length > maxChainLength + 1)
      return `This would be a chain of over ${maxChainLength} redirects: ${chain.join(' → ')}`;
  }
  return undefined;
}
