import { isAddress } from '../../platform/setting-rules';

const domainOf = (address: string): string => address.slice(address.lastIndexOf('@') + 1).toLowerCase();

function sharesDomain(one: string, other: string): boolean {
  const first = `.${domainOf(one)}`;
  const second = `.${domainOf(other)}`;
  return first.endsWith(second) || second.endsWith(first);
}

/**
 * Chooses the envelope sender that brings a bounce to the mailbox which is read: its login, or the contact address
 * that leads to it. An address outside the domain of MAIL_FROM is never chosen, because the mail would fail SPF.
 */
export function chooseBounceAddress(
  from: string,
  imapUrl: string,
  contactEmail: string | null,
): string | undefined {
  const { username, pathname } = new URL(imapUrl);
  const login = decodeURIComponent(username);
  // Mail to the login lands in INBOX. Any other folder is filled by a rule for the contact address.
  const readsInbox = /^\/?(inbox)?$/i.test(pathname);
  const candidates = readsInbox ? [login, contactEmail ?? ''] : [contactEmail ?? '', login];
  const addresses = candidates.filter(isAddress);
  return addresses.find((address) => sharesDomain(address, from));
}
