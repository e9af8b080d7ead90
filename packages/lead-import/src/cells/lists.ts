export interface Named {
  readonly name: string;
  readonly email: string | undefined;
}

export function splitList(cell: string, separators: RegExp): string[] {
  return cell
    .split(separators)
    .map((item) => item.trim())
    .filter(Boolean);
}

export function toLine(text: string): string {
  return text.replace(/\s+/g, ' ');
}

/** Reads `Name (address)`, `Name <address>`, or either part alone. */
export function splitNamed(item: string): Named {
  const start = Math.max(item.lastIndexOf('('), item.lastIndexOf('<'));
  const inner = start >= 0 && /[)>]$/.test(item) ? item.slice(start + 1, -1).trim() : undefined;
  if (inner === '' || inner?.includes('@'))
    return { name: toLine(item.slice(0, start).trim()).replace(/^"(.*)"$/, '$1'), email: inner || undefined };
  return item.includes('@') && !/\s/.test(item)
    ? { name: '', email: item }
    : { name: toLine(item), email: undefined };
}

/** Many companies have a page on each of these, so none of them is a company's own domain. */
const sharedSites =
  /(^|\.)((linkedin|facebook|instagram|twitter|x|github|google|crunchbase)\.com|linktr\.ee)$/;

/** Gives the host of a domain or a web address, null for a page on a shared site, and undefined for anything else. */
export function readDomain(written: string): string | null | undefined {
  const address = written.replace(/^(https?:\/\/|@)/i, '');
  if (!URL.canParse(`https://${address}`)) return undefined;
  const { hostname, pathname } = new URL(`https://${address}`);
  const host = hostname.replace(/^www\.|\.$/g, '');
  if (sharedSites.test(host) && pathname !== '/') return null;
  return /^([a-z\d-]+\.)+[a-z][a-z\d-]+$/.test(host) ? host : undefined;
}
