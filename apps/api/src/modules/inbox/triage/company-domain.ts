/** The list of providers lacks these. */
const moreFreeMail = [
  'fastmail.com',
  'posteo.de',
  'posteo.net',
  'mailbox.org',
  'hey.com',
  'proton.me',
  'pm.me',
  'tuta.com',
  'duck.com',
];

/** Unrelated companies have their names under these, although the public suffix list does not say so. */
const sharedDomains = ['onmicrosoft.com', 'example.com', 'example.net', 'example.org'];

/** Gives the domain of an address's company, or undefined for a free-mail address. */
export type FindCompanyDomain = (address: string) => string | undefined;

/** The firm is not its own client. */
export function withoutOwnDomain(findDomain: FindCompanyDomain, ownAddress: string): FindCompanyDomain {
  const ownDomain = findDomain(ownAddress);
  return (address) => {
    const domain = findDomain(address);
    return domain === ownDomain ? undefined : domain;
  };
}

let loaded: Promise<FindCompanyDomain> | undefined;

/** The lists are large, so they are loaded on first use, and only once. */
export function loadDomainFinder(): Promise<FindCompanyDomain> {
  return (loaded ??= createDomainFinder());
}

async function createDomainFinder(): Promise<FindCompanyDomain> {
  const { getDomain } = await import('tldts');
  const { default: providers } = await import('email-providers/all.json', { with: { type: 'json' } });
  const freeMail = new Set<string>([...providers, ...moreFreeMail, ...sharedDomains]);
  return (address) => {
    const host = address.toLowerCase().replace(/^.*@/, '');
    const registered = getDomain(host, { allowPrivateDomains: true }) ?? host;
    const domain = sharedDomains.includes(registered) ? host.split('.').slice(-3).join('.') : registered;
    return freeMail.has(domain) || freeMail.has(host) ? undefined : domain;
  };
}
