import { toNameKey } from '@postern/contracts/clients';
import { createResult, type ClientWithHosts, type LeadBatch } from '@postern/contracts/lead-batch';
import type { ImportedDeal } from '@postern/contracts/lead-import';
import { sha256 } from '../../../platform/secrets';
import type { NewMessage } from '../message/store-message';
import { createDetailEraser, toDetails } from '../message/strike';
import type { Firm } from '../people/firm.service';
import type { FindCompanyDomain } from '../triage/company-domain';
import type { Directory, KnownClient, KnownContact } from './directory';
import { deriveRenewal } from './renewal-date';
import { findOwner, toMessageFields } from './to-message';

type Person = ImportedDeal['people'][number];
type Company = NonNullable<ImportedDeal['client']> & Partial<Pick<ClientWithHosts, 'mailHosts'>>;

interface Circumstances {
  readonly now: Date;
  readonly toDay: (time: Date) => string;
  readonly firm: Firm;
  readonly serviceTitles: ReadonlyMap<string, string>;
  readonly findDomain: FindCompanyDomain;
  readonly erasedEmails: ReadonlySet<string>;
  readonly erasedDealKeys: ReadonlySet<string>;
  /** The plan adds the keys of its own deals. */
  readonly knownDealKeys: Set<string>;
}

interface PlannedDeal {
  readonly key: string;
  readonly fields: NewMessage;
  readonly client: KnownClient | undefined;
  readonly participants: readonly { readonly name: string; readonly address: string }[];
}

/** No date is equal to this, so later deals leave a date from a file alone, also once it is cleared. */
const givenByFile = '';

/** A record's details are taken once, so that a repeat does not bring back what someone has removed. */
function hashDetails(...details: unknown[]): string {
  return sha256(JSON.stringify(details)).slice(0, 32);
}

export function toDetailKeys({
  key,
  domains,
  mailHosts,
  notes,
  renewOn,
}: ClientWithHosts): [string, string, string] {
  return [hashDetails(key, domains, mailHosts), hashDetails(key, 'notes', notes), hashDetails(key, renewOn)];
}

/** Someone without an address is known by their record's key alone. */
export function toContactKey({ key, name, emails, phone, client }: Person): string {
  return emails.length === 0 ? key : hashDetails(name, emails, phone, client?.key);
}

/** Decides what a batch adds. It changes only the directory, so a dry run and a real one cannot differ. */
export class BatchPlan {
  readonly result = createResult();
  readonly deals: PlannedDeal[] = [];
  readonly notes: { readonly client: KnownClient; readonly text: string }[] = [];

  constructor(
    batch: LeadBatch,
    private readonly directory: Directory,
    private readonly facts: Circumstances,
  ) {
    for (const client of batch.clients) this.addClient(client);
    for (const contact of batch.contacts) this.addContact(contact);
    for (const deal of batch.deals) this.addDeal(deal);
  }

  private addClient(record: ClientWithHosts): void {
    const { added, known } = this.result;
    const addedBefore = added.clients;
    const client = this.requireClient(record);
    if (added.clients === addedBefore) known.clients++;

    const { byKey, byDomain } = this.directory;
    const { notes, renewOn } = record;
    const [domainsKey, notesKey, renewalKey] = toDetailKeys(record);
    if (byKey.link(domainsKey, client))
      for (const domain of this.listDomains(record)) byDomain.link(domain, client);
    if (notes && byKey.link(notesKey, client)) this.notes.push({ client, text: notes });
    if (renewOn && byKey.link(renewalKey, client) && client.renewOn === client.derivedRenewOn) {
      client.derivedRenewOn = givenByFile;
      this.setRenewal(client, renewOn);
    }
  }

  /** A client without a domain of its own gets the one that most of its people have. */
  private listDomains({ domains, mailHosts = [] }: Company): string[] {
    const toDomains = (hosts: string[]): string[] =>
      hosts.flatMap((host) => this.facts.findDomain(host) ?? []);
    const given = toDomains(domains);
    return given.length > 0 ? given : toDomains(mailHosts).slice(0, 1);
  }

  private requireClient(company: Company): KnownClient {
    const { byKey, byDomain, byName, changedClients } = this.directory;
    const { key, name } = company;
    const imported = byKey.get(key);
    if (imported) return imported;
    const domains = this.listDomains(company);
    const findByDomain = (list: string[]): KnownClient | undefined =>
      list.map((domain) => byDomain.get(domain)).find(Boolean);
    // A name counts for more than a domain that was only guessed.
    const client =
      findByDomain(this.listDomains({ ...company, mailHosts: [] })) ??
      byName.get(toNameKey(name)) ??
      findByDomain(domains) ??
      this.createClient(name);
    // A client that a mail made has only its domain for a name.
    if (domains.includes(client.name)) client.name = name;
    if (!byName.has(toNameKey(client.name))) byName.set(toNameKey(client.name), client);
    for (const domain of domains) byDomain.link(domain, client);
    byKey.link(key, client);
    changedClients.add(client);
    return client;
  }

  private createClient(name: string): KnownClient {
    const client = { name, renewOn: null, derivedRenewOn: null, putOffUntil: null, lastWon: 0, lastOpen: 0 };
    this.directory.changedClients.add(client);
    this.result.added.clients++;
    return client;
  }

  private isErased({ emails }: Person): boolean {
    return emails.some((email) => this.facts.erasedEmails.has(email));
  }

  private isColleague({ emails }: Person): boolean {
    return emails.some(this.facts.firm.isColleague);
  }

  private addContact(person: Person): void {
    const { added, known, leftOut } = this.result;
    const addedBefore = added.contacts;
    if (this.isErased(person)) leftOut.erased++;
    else if (this.isColleague(person)) leftOut.colleagues++;
    else if (person.emails.length === 0 && !person.phone) leftOut.unreachable++;
    else {
      this.requireContact(person);
      if (added.contacts === addedBefore) known.contacts++;
    }
  }

  /** Gives undefined for a person without an address, unless they are added now. */
  private requireContact(person: Person): KnownContact | undefined {
    const { name, emails, phone, client: company } = person;
    const key = toContactKey(person);
    const { byDomain, byEmail, contactKeys, changedContacts } = this.directory;
    let contact = emails.map((email) => byEmail.get(email)).find(Boolean);
    if (contactKeys.has(key) || (emails.length === 0 && !phone)) return contact;
    if (!contact) this.result.added.contacts++;

    contact ??= { name, phone, client: undefined, isDetached: false };
    contact.name ||= name;
    contact.phone ??= phone;
    if (!contact.isDetached) {
      contact.client ??= company
        ? this.requireClient(company)
        : emails.map((email) => byDomain.get(this.facts.findDomain(email) ?? '')).find(Boolean);
    }
    for (const email of emails) byEmail.link(email, contact);
    contactKeys.link(key, contact);
    changedContacts.add(contact);
    return contact;
  }

  /** Gives a deal without its colleagues and its erased people, or undefined if it was the latter's alone. */
  private leaveOutPeople(deal: ImportedDeal): ImportedDeal | undefined {
    const erased = deal.people.filter((person) => this.isErased(person));
    const people = deal.people.filter((person) => !erased.includes(person) && !this.isColleague(person));
    if (erased.length === 0) return { ...deal, people };
    if (people.length === 0) return undefined;
    const details = erased.flatMap(({ name, emails, phone }) => [name, ...emails, phone]);
    const strike = createDetailEraser(toDetails(details));
    const { title, notes, referrer, lostReason } = deal;
    return {
      ...deal,
      people,
      title: title && strike(title),
      notes: notes && strike(notes),
      referrer: referrer && strike(referrer),
      lostReason: lostReason && strike(lostReason),
    };
  }

  private addDeal(record: ImportedDeal): void {
    const { result, facts } = this;
    if (facts.knownDealKeys.has(record.key)) return void result.known.deals++;
    const deal = facts.erasedDealKeys.has(record.key) ? undefined : this.leaveOutPeople(record);
    if (!deal) return void result.leftOut.erasedDeals++;
    facts.knownDealKeys.add(deal.key);
    result.added.deals++;

    const named = deal.client && this.requireClient(deal.client);
    const contacts = deal.people.map((person) => this.requireContact(person));
    const client = named ?? contacts[0]?.client ?? this.findClientOf(deal.people[0]);
    for (const contact of contacts) {
      if (!contact || !client || contact.client || contact.isDetached) continue;
      contact.client = client;
      this.directory.changedContacts.add(contact);
    }

    const assigneeId = deal.owner === null ? undefined : findOwner(facts.firm.team, deal.owner);
    if (deal.owner !== null && !assigneeId) result.unknownOwners.push(deal.owner);
    const fields = {
      ...toMessageFields(deal, facts.serviceTitles, facts.now),
      assigneeId: assigneeId ?? null,
      isClientChosen: !!named,
    };
    const participants = deal.people
      .flatMap(({ name, emails: [address] }) => (address ? { name, address } : []))
      .filter(({ address }, index, all) => all.findIndex((other) => other.address === address) === index);
    this.deals.push({ key: deal.key, fields, client, participants });
    if (client && deal.stage !== 'lost') this.followDeal(client, fields);
  }

  /** A deal that names no company goes under its lead's, as an inquiry does. */
  private findClientOf(lead: Person | undefined): KnownClient | undefined {
    if (lead?.client) return this.requireClient(lead.client);
    const [domain] = lead?.emails.flatMap((email) => this.facts.findDomain(email) ?? []) ?? [];
    if (!domain) return undefined;
    const client = this.directory.byDomain.get(domain) ?? this.createClient(domain);
    this.directory.byDomain.link(domain, client);
    return client;
  }

  /** The renewal date follows each new deal, until someone sets or clears it. So the order of the deals does not matter. */
  private followDeal(client: KnownClient, { wonAt, date }: NewMessage): void {
    if (wonAt) client.lastWon = Math.max(client.lastWon, wonAt.getTime());
    else client.lastOpen = Math.max(client.lastOpen, date.getTime());
    if (client.renewOn !== client.derivedRenewOn) return;
    client.derivedRenewOn = deriveRenewal(client, this.facts.now, this.facts.toDay);
    this.setRenewal(client, client.derivedRenewOn);
  }

  private setRenewal(client: KnownClient, day: string | null): void {
    if (day === client.renewOn) return;
    this.result.renewals += Number(day !== null) - Number(client.renewOn !== null);
    client.renewOn = day;
    client.putOffUntil = null;
    this.directory.changedClients.add(client);
  }
}
