import type { NamedAddress } from '@postern/contracts/addresses';
import { maxLength } from '@postern/contracts/limits';
import { emailAddress, truncate } from '@postern/contracts/text';
import type { Part } from './outline';

/** Fifty long addresses fit in this. */
const maxHeaderLength = 8000;
const maxRepeats = 20;
const maxReferences = 50;
const maxRecipients = 50;

export interface MailHeaders {
  /** Gives the topmost value, which is empty if the mail has no such header. */
  get(name: string): string;
  getAll(name: string): string[];
  /** Gives the valid addresses of these headers. */
  listPeople(...names: string[]): NamedAddress[];
  /** These are in lower case, the topmost first. */
  readonly names: readonly string[];
  readonly subject: string;
  /** This is the name in From, even if that has no valid address. */
  readonly fromName: string;
  readonly mailId: string | undefined;
  readonly references: readonly string[];
}

/** Some versions of Node decode Windows-1252 as Latin-1 unless they stream, which turns € and ’ into control characters. */
const windows1252 = new TextDecoder('windows-1252').decode(
  Uint8Array.from({ length: 0xa0 }, (_, code) => code),
  { stream: true },
);

export function restoreWindows1252(decoded: string): string {
  return decoded.replace(/[\x80-\x9F]/g, (control) => windows1252.charAt(control.charCodeAt(0)));
}

/** PostgreSQL takes no NUL, and neither database half of a surrogate pair. */
export const toStorable = (text: string): string => text.replace(/[\0\p{Surrogate}]/gu, '\uFFFD');

export function toLine(text: string): string {
  const line = toStorable(text).replace(/[\p{Cc}\s]+/gu, ' ');
  return truncate(line.trim(), maxLength.line);
}

export function toPeople(
  entries: readonly { name?: string | null; address?: string | null }[],
): NamedAddress[] {
  return entries.flatMap(({ name, address }) => {
    const valid = emailAddress.safeParse(address).data;
    return valid ? [{ name: toLine(name ?? ''), address: valid }] : [];
  });
}

export const isSameAddress = (one = '', other = ''): boolean => one.toLowerCase() === other.toLowerCase();
export const domainOf = (address = ''): string => address.slice(address.lastIndexOf('@') + 1).toLowerCase();

/** Says whether two domains are the same, or one is under the other. */
export function isRelatedDomain(one: string, other: string): boolean {
  return `.${one}`.endsWith(`.${other}`) || `.${other}`.endsWith(`.${one}`);
}

/** Names each person once, and no more people than a reply may have. */
export function limitRecipients(
  to: readonly NamedAddress[],
  cc: readonly NamedAddress[],
): { to: NamedAddress[]; cc: NamedAddress[] } {
  const seen = new Set<string>();
  function isKept({ address }: NamedAddress): boolean {
    if (seen.size >= maxRecipients || seen.has(address.toLowerCase())) return false;
    seen.add(address.toLowerCase());
    return true;
  }
  return { to: to.filter(isKept), cc: cc.filter(isKept) };
}

const findMailIds = (text: string): string[] => text.match(/<[!-;=?-~]{1,250}>/g) ?? [];

/** @param strike gets each decoded text before it is cut to a line's length, since a cut link is no longer found */
export async function readHeaders({ headers }: Part, strike: (text: string) => string): Promise<MailHeaders> {
  const { addressParser, decodeWords } = await import('postal-mime');
  const toValue = (line: string): string =>
    line
      .slice(line.indexOf(':') + 1, maxHeaderLength)
      .replace(/\r?\n/g, '')
      .trim();
  const getAll = (name: string): string[] => headers.get(name).slice(0, maxRepeats).map(toValue);
  const get = (name: string): string => getAll(name)[0] ?? '';
  const parse = (name: string): { name: string; address?: string }[] =>
    addressParser(getAll(name).join().slice(0, maxHeaderLength), { flatten: true }).map((entry) => ({
      ...entry,
      name: strike(restoreWindows1252(entry.name)),
    }));
  const earlier = findMailIds(headers.get('References').join()).reverse();
  const references = [...new Set([...findMailIds(get('In-Reply-To')), ...earlier])];
  // The oldest reference is kept, because it names the mail that began the thread.
  references.splice(maxReferences - 1, references.length - maxReferences);
  return {
    get,
    getAll,
    listPeople: (...names) => toPeople(names.flatMap(parse)),
    names: headers.getList().map(({ key }) => key),
    subject: toLine(strike(restoreWindows1252(decodeWords(get('Subject'))))),
    fromName: toLine(parse('From')[0]?.name ?? ''),
    mailId: findMailIds(get('Message-ID'))[0],
    references,
  };
}

export function listDeliveredTo(headers: MailHeaders): string[] {
  const names = ['Delivered-To', 'X-Delivered-To', 'X-Original-To', 'Envelope-To', 'X-Envelope-To'];
  const stamped = headers
    .getAll('Received')
    .map((line) => ({ address: /\sfor\s<?([^\s<>;]{3,254})/i.exec(line)?.[1] }));
  const people = [...headers.listPeople(...names), ...toPeople(stamped)];
  return limitRecipients(people, []).to.map(({ address }) => address);
}
