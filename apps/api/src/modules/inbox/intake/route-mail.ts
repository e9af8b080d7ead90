// docs/threads.md has the same table as `rows` below. Change the two together.
import type { RoutingReason } from '@postern/contracts/routing';
import type { Kind } from '@postern/contracts/workflow';
import { toTopic } from '@postern/contracts/topic';
import type { DescribedMail, MailWords } from '../../../platform/described-mail';
import { toMailboxKey } from '../people/firm.service';

export interface KnownThread {
  readonly id: number;
  readonly kind: Kind;
  readonly isOpen: boolean;
  /** Holds the `toTopic` of each of its subjects. */
  readonly topics: ReadonlySet<string>;
  /** Holds each Reply-To that the address has given there. */
  readonly replyTos: readonly string[];
}

/** This is the thread whose key a mail quotes, or to whose mail or notice it refers. */
export interface QuotedThread {
  readonly id: number;
  readonly participants: ReadonlySet<string>;
  /** Holds everyone who wrote or got an internal note. */
  readonly insiders: ReadonlySet<string>;
  readonly answersNote: boolean;
}

/** Holds what is known that bears on one mail. Every address is in lower case. */
export interface Known {
  readonly isColleague: (address: string) => boolean;
  /** There is none if it is also the contact address. */
  readonly securityAddress: string | undefined;
  readonly notLeads: ReadonlySet<string>;
  readonly isFromSent: boolean;
  readonly isBeforeFirstConnection: boolean;
  /** A delivery report names a reply or a notice that did not arrive. */
  readonly isKnownBounce: boolean;
  readonly quotedThread: QuotedThread | undefined;
  /** The mail has a report's key or notice in it, although the report may be gone. */
  readonly namesReport: boolean;
  /** Lists the threads in which an address wrote, or the firm wrote to it, newest first. */
  readonly listThreads: (address: string) => readonly KnownThread[];
}

type Place =
  | { readonly to: 'nowhere' | 'bounce' | 'enquiry' | 'report' }
  | { readonly to: 'other'; readonly isAboutReport?: boolean }
  | { readonly to: 'thread'; readonly id: number; readonly direction: 'in' | 'out' | 'note' };

/** With `isForward`, the place is for the forwarded mail, and what the colleague wrote above it is a note. */
export type Decision = Place & { readonly reason: RoutingReason; readonly isForward?: boolean };

/** Holds what the rows ask about a mail. */
interface Facts extends Known {
  readonly mail: DescribedMail;
  readonly authors: readonly string[];
  /** These are the recipients outside the firm. */
  readonly recipients: readonly string[];
  readonly topic: string;
  readonly isFromColleague: boolean;
  readonly isToSecurity: boolean;
}

type Row = (facts: Facts) => Decision | false | undefined;

const listAuthors = ({ from, replyTo }: MailWords): string[] =>
  [from?.address, replyTo].flatMap((address) => address?.toLowerCase() ?? []);

const listRecipients = ({ to, cc }: MailWords): string[] =>
  [...to, ...cc].map(({ address }) => address.toLowerCase());

/** Lists every address whose threads `routeMail` may ask for. */
export function listAddresses(mail: DescribedMail): string[] {
  return [...listAuthors(mail), ...listRecipients(mail), ...(mail.forward ? listAuthors(mail.forward) : [])];
}

function findThreads({ listThreads }: Known, addresses: readonly string[]): KnownThread[] {
  const threads = addresses.flatMap((address) => listThreads(address));
  return [...new Map(threads.map((thread) => [thread.id, thread])).values()];
}

/**
 * Finds the threads that a mail may join by its address. Nothing vouches for a Reply-To, so only From counts. A service
 * writes for many people from one address, so another Reply-To means another person.
 */
function findSendersThreads(facts: Facts): KnownThread[] {
  const { from, replyTo, failsAuthentication } = facts.mail;
  if (!from || failsAuthentication) return [];
  return findThreads(facts, [from.address.toLowerCase()]).filter(
    ({ replyTos }) => !replyTo || replyTos.length === 0 || replyTos.includes(replyTo.toLowerCase()),
  );
}

const theOnly = <Item>(items: readonly Item[]): Item | undefined =>
  items.length === 1 ? items[0] : undefined;

/** Picks an open report, unless the subject is that of an inquiry. A closed report counts if the subject is its own. */
function pickReport(threads: readonly KnownThread[], topic: string): KnownThread | undefined {
  const sameTopic = threads.filter(({ topics }) => topics.has(topic));
  const isOpenReport = ({ kind, isOpen }: KnownThread): boolean => kind === 'report' && isOpen;
  if (sameTopic.length === 0) return threads.find(isOpenReport);
  const hasInquiry = sameTopic.some(({ kind }) => kind === 'enquiry');
  return sameTopic.find(isOpenReport) ?? (hasInquiry ? undefined : sameTopic[0]);
}

/** Picks the one open inquiry. A subject that repeats one of theirs decides, also for a closed one. */
function pickInquiry(threads: readonly KnownThread[], topic: string): KnownThread | undefined {
  const inquiries = threads.filter(({ kind }) => kind === 'enquiry');
  const open = inquiries.filter(({ isOpen }) => isOpen);
  const sameTopic = inquiries.filter(({ topics }) => topics.has(topic));
  if (sameTopic.length === 0) return theOnly(open);
  return theOnly(sameTopic.filter(({ isOpen }) => isOpen)) ?? theOnly(sameTopic);
}

function includesSecurityAddress({ securityAddress }: Known, addresses: readonly string[]): boolean {
  return addresses.some((address) => toMailboxKey(address) === securityAddress);
}

function joinQuotedThread(facts: Facts, { id, participants, insiders, answersNote }: QuotedThread): Decision {
  const { authors, recipients, isFromColleague } = facts;
  const includesParticipant = (addresses: readonly string[]): boolean =>
    addresses.some((address) => participants.has(address));
  if (isFromColleague) {
    return includesParticipant(recipients)
      ? { to: 'thread', id, direction: 'out', reason: 'colleague reply' }
      : { to: 'thread', id, direction: 'note', reason: 'colleague note' };
  }
  const isInternal =
    !includesParticipant(authors) && (answersNote || authors.some((address) => insiders.has(address)));
  return isInternal
    ? { to: 'thread', id, direction: 'note', reason: 'answer to note' }
    : { to: 'thread', id, direction: 'in', reason: 'thread' };
}

/** A forward that goes to someone with an open inquiry is a mail to them, and not a lead that is being handed in. */
function routeForward(facts: Facts): Decision | undefined {
  const { forward } = facts.mail;
  const isToBuyer = findThreads(facts, facts.recipients).some(
    ({ kind, isOpen }) => kind === 'enquiry' && isOpen,
  );
  if (!forward?.from || !facts.isFromColleague || facts.isFromSent || isToBuyer) return undefined;
  if (facts.isColleague(forward.from.address)) return undefined;
  const mail = { ...facts.mail, ...forward, kind: 'personal', forward: undefined } as const;
  const first = {
    ...facts,
    mail,
    authors: listAuthors(forward),
    topic: toTopic(forward.subject),
    isFromColleague: false,
    isToSecurity: facts.isToSecurity || includesSecurityAddress(facts, listRecipients(forward)),
  };
  const decision = applyRows(first);
  return { ...decision, reason: decision.reason === 'new' ? 'forward' : decision.reason, isForward: true };
}

function routeColleaguesMail(facts: Facts): Decision {
  const { mail, recipients, topic, namesReport, isToSecurity } = facts;
  const threads = findThreads(facts, recipients);
  const mayBeAboutReport = namesReport || isToSecurity || pickReport(threads, topic) !== undefined;
  const inquiry = mail.kind === 'personal' && !mayBeAboutReport ? pickInquiry(threads, topic) : undefined;
  return inquiry
    ? { to: 'thread', id: inquiry.id, direction: 'out', reason: 'colleague recipient' }
    : { to: 'other', reason: 'colleague other' };
}

function routeReportersMail(facts: Facts): Decision | undefined {
  const report = pickReport(findSendersThreads(facts), facts.topic);
  if (report) return { to: 'thread', id: report.id, direction: 'in', reason: 'address' };
  const claimed = pickReport(findThreads(facts, facts.authors), facts.topic);
  return claimed && { to: 'report', reason: 'unproven reporter' };
}

function routeBuyersMail(facts: Facts): Decision | undefined {
  const inquiry = pickInquiry(findSendersThreads(facts), facts.topic);
  return inquiry && { to: 'thread', id: inquiry.id, direction: 'in', reason: 'address' };
}

/** A mail goes to the first row that fits. One that fits none is a new inquiry. */
const rows: readonly Row[] = [
  ({ mail }) => mail.kind === 'own' && { to: 'nowhere', reason: 'own' },
  ({ mail, isKnownBounce }) =>
    mail.kind === 'delivery report' &&
    (isKnownBounce ? { to: 'bounce', reason: 'bounce' } : { to: 'other', reason: 'delivery report' }),
  (facts) => facts.quotedThread && joinQuotedThread(facts, facts.quotedThread),
  ({ isBeforeFirstConnection }) =>
    isBeforeFirstConnection && { to: 'other', reason: 'before first connection' },
  routeForward,
  (facts) => facts.isFromColleague && routeColleaguesMail(facts),
  ({ authors }) => authors.length === 0 && { to: 'other', reason: 'no sender' },
  routeReportersMail,
  ({ isToSecurity }) => isToSecurity && { to: 'report', reason: 'security address' },
  ({ mail, namesReport }) =>
    namesReport && mail.kind === 'personal' && { to: 'report', reason: 'deleted report' },
  ({ mail }) => mail.kind === 'newsletter' && { to: 'other', reason: 'newsletter' },
  ({ mail }) => mail.kind !== 'personal' && { to: 'other', reason: 'notice' },
  ({ authors, notLeads }) =>
    authors.some((address) => notLeads.has(address)) && { to: 'other', reason: 'not a lead' },
  routeBuyersMail,
];

function applyRows(facts: Facts): Decision {
  for (const row of rows) {
    const decision = row(facts);
    if (decision) return decision;
  }
  return { to: 'enquiry', reason: 'new' };
}

/** Decides where a mail goes, and says why. */
export function routeMail(mail: DescribedMail, known: Known): Decision {
  const isProven = !mail.failsAuthentication && !mail.isRelayed;
  const facts = {
    ...known,
    mail,
    authors: listAuthors(mail),
    recipients: listRecipients(mail).filter((address) => !known.isColleague(address)),
    topic: toTopic(mail.subject),
    isFromColleague: known.isFromSent || (isProven && !!mail.from && known.isColleague(mail.from.address)),
    isToSecurity: includesSecurityAddress(known, [...listRecipients(mail), ...mail.deliveredTo]),
  };
  const decision = applyRows(facts);
  if (known.isFromSent && decision.to !== 'thread') return { to: 'nowhere', reason: 'colleague other' };
  if (decision.to !== 'other') return decision;
  const hasReporter = pickReport(findThreads(known, listAddresses(mail)), facts.topic) !== undefined;
  return { ...decision, isAboutReport: known.namesReport || facts.isToSecurity || hasReporter };
}
