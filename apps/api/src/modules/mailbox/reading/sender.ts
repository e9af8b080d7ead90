// Finds a mail's author, whom a list or a service may have taken out of the From line.
import type { NamedAddress } from '@postern/contracts/addresses';
import { domainOf, isRelatedDomain, isSameAddress, type MailHeaders } from './headers';
import type { Reader } from './reader';

export interface Sender {
  readonly from: NamedAddress | undefined;
  readonly replyTo: string | undefined;
  readonly isRelayed: boolean;
  /** A list or group of the firm's own passed the mail on, and added its headers. */
  readonly isBehindOwnList: boolean;
}

const noReply =
  /(?:^|[._+-])(?:no[._-]?reply|(?:do[._-]?not|dont)[._-]?(?:reply|respond)|ne[._-]?pas[._-]?repondre|nicht[._-]?antworten|no[._-]?responder)/i;
const machine =
  /^(?:(?:[a-z]+[._-])?notifications?|notify|alerts?|mailer|bounces?|automated|daemon|cron)(?:[+-][^@]*)?@/i;
const serviceDesk = /^(?:support|help(?:desk)?|billing|invoices?|customer[._-]?(?:care|service))[+@]/i;
const sharedMailbox =
  /^(?:info|hello|hi|team|contact|sales|service|accounts?|admin|security|system|root|backups?|monitor(?:ing)?|status|reports?|feedback|mail)[+@]/i;

export function isMachineAddress(address = ''): boolean {
  return noReply.test(address.split('@')[0] ?? '') || machine.test(address);
}

/** A role's address may have a person behind it, so it never decides alone. */
export const isRoleAddress = (address = ''): boolean =>
  serviceDesk.test(address) || sharedMailbox.test(address);

export const isGenerated = (headers: MailHeaders): boolean => /^auto-/i.test(headers.get('Auto-Submitted'));

function listListAddresses(headers: MailHeaders): string[] {
  const id = headers
    .get('List-Id')
    .match(/[^\s<>]+/g)
    ?.at(-1);
  const posted = /mailto:([^\s>?]+)/i.exec(headers.get('List-Post'))?.[1];
  const named = /^list (\S+);/i.exec(headers.get('Mailing-List'))?.[1];
  return [id?.replace('.', '@'), posted, named, ...headers.getAll('X-BeenThere')].flatMap(
    (address) => address || [],
  );
}

function isOwnList(headers: MailHeaders, reader: Reader): boolean {
  const lists = listListAddresses(headers);
  if (lists.some((address) => reader.isFirmMailbox(address))) return true;
  // A Google group at a company's own domain has the mailbox as a member only if it is the firm's.
  if (headers.get('X-Google-Group-Id')) return !lists.some((list) => domainOf(list) === 'googlegroups.com');
  // A list at another of the firm's addresses, such as sales@, is among the mail's recipients.
  const recipients = headers
    .listPeople('To', 'Cc', 'Delivered-To', 'X-Original-To')
    .map(({ address }) => address);
  const firmDomains = recipients.filter((address) => reader.isFirmMailbox(address)).map(domainOf);
  firmDomains.push(new URL(reader.publicUrl).hostname.replace(/^www\./, ''));
  return recipients.some(
    (address) =>
      lists.some((list) => isSameAddress(list, address)) &&
      firmDomains.includes(domainOf(address).replace(/^lists\./, '')),
  );
}

/** A list writes a name as "'Sample Buyer' via Contact". */
const dropVia = (name: string): string => name.replace(/ \(?via .*/i, '').replace(/^'(.*)'$/, '$1');

function isWrittenFor(person: NamedAddress, from: NamedAddress, headers: MailHeaders): boolean {
  const isSameFirm = isRelatedDomain(domainOf(person.address), domainOf(from.address));
  const isServicesOwn = serviceDesk.test(person.address) || (isSameFirm && isRoleAddress(person.address));
  if (isServicesOwn || isMachineAddress(person.address)) return false;
  return isMachineAddress(from.address) || (isGenerated(headers) && !isSameFirm);
}

export function findSender(headers: MailHeaders, reader: Reader): Sender {
  const isBehindOwnList = isOwnList(headers, reader);
  const lists = isBehindOwnList ? listListAddresses(headers) : [];
  const isFirms = ({ address }: NamedAddress): boolean =>
    reader.isFirmMailbox(address) || lists.some((list) => isSameAddress(list, address));
  const listOutsiders = (...names: string[]): NamedAddress[] =>
    headers.listPeople(...names).filter((person) => !isFirms(person));
  const [written] = headers.listPeople('From');
  const [answered] = listOutsiders('Reply-To');

  let from = written;
  if (!written) from = answered ?? listOutsiders('Sender')[0];
  else if (isFirms(written)) {
    // A mail that the firm itself sends out may have a Reply-To too, but it goes to someone outside.
    const isIncoming = isBehindOwnList || listOutsiders('To').length === 0;
    const [original = answered] = listOutsiders('X-Original-From', 'X-Original-Sender');
    if (original && isIncoming) {
      const isAnswered = isSameAddress(original.address, answered?.address);
      const listedName = / \(?via /i.test(written.name) ? dropVia(written.name) : '';
      from = { ...original, name: original.name || (isAnswered && answered?.name) || listedName };
    }
  }
  if (from && answered && !isSameAddress(from.address, answered.address))
    from = isWrittenFor(answered, from, headers) ? answered : from;
  return {
    from,
    replyTo: isSameAddress(answered?.address, from?.address) ? undefined : answered?.address,
    isRelayed: from !== written,
    isBehindOwnList,
  };
}
