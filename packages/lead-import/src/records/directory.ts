import { maxListLength, type ImportedClient, type ImportedContact } from '@postern/contracts/lead-import';
import { maxLength } from '@postern/contracts/limits';
import { truncate } from '@postern/contracts/text';
import { quote, type Place, type Remarks } from '../remarks';
import { toIdentity, toKey } from './keys';
import type { CompanyMention, PersonMention } from './mentions';

/** Gives the CRM's id if it can be a key. A spreadsheet's own numbers start at 1 in every file, so they cannot. */
export function toLastingId(id: string | undefined): string | undefined {
  return id?.startsWith('spreadsheet:') ? undefined : id;
}

function append<Value>(map: Map<string, Value[]>, key: string, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

/** Joins what all rows say of each company and person, by id, then by address, then by name. */
export class Directory {
  readonly clients: ImportedClient[] = [];
  readonly contacts: ImportedContact[] = [];
  private readonly clientsById = new Map<string, ImportedClient>();
  private readonly clientsByName = new Map<string, ImportedClient[]>();
  private readonly clientsByDomain = new Map<string, ImportedClient>();
  private readonly contactsById = new Map<string, ImportedContact>();
  private readonly contactsByEmail = new Map<string, ImportedContact>();
  /** A contact is here under their name with their client's key, and, if a file of contacts lists them, under their name alone. */
  private readonly contactsByName = new Map<string, ImportedContact[]>();
  /** Holds the id of each record that has one in a CRM. Another id of that CRM is another record. */
  private readonly crmIds = new Map<object, string>();
  private readonly companies = new Map<ImportedClient, NonNullable<ImportedContact['client']>>();

  constructor(private readonly remarks: Remarks) {}

  addCompany(mention: CompanyMention, place: Place): ImportedContact['client'] {
    const { id, renewOn, notes, domains } = mention;
    const name = mention.name || (domains[0] ?? '');
    const lastingId = toLastingId(id);
    let client = this.findClient(mention, place);
    if (!client && !name) {
      this.remarks.notice(place, 'A company is given only by an ID that is in no file, so it is left out');
      return null;
    }
    if (!client) {
      const key = toKey('client', lastingId ?? toIdentity(name));
      client = { key, file: place.file, line: place.line, name, domains: [], renewOn: null, notes: null };
      this.clients.push(client);
      append(this.clientsByName, toIdentity(name), client);
    }
    this.rememberId(this.clientsById, id, client);
    for (const domain of domains) {
      if (!client.domains.includes(domain) && client.domains.length <= maxListLength)
        client.domains.push(domain);
      if (!this.clientsByDomain.has(domain)) this.clientsByDomain.set(domain, client);
    }
    if (renewOn && client.renewOn && renewOn !== client.renewOn)
      this.remarks.notice(place, 'This company has several renewal dates, and the latest is kept');
    if (renewOn && renewOn > (client.renewOn ?? '')) client.renewOn = renewOn;
    if (notes && !client.notes?.includes(notes))
      client.notes = client.notes ? `${client.notes}\n\n${notes}` : notes;

    // The short form shares the list of domains, so it also has those that later rows add.
    const company = this.companies.get(client) ?? {
      key: client.key,
      name: client.name,
      domains: client.domains,
    };
    this.companies.set(client, company);
    return company;
  }

  /** @param isListed says that the row is the person's own, in a file of contacts */
  addPerson(
    mention: PersonMention,
    client: ImportedContact['client'],
    place: Place,
    isListed: boolean,
  ): ImportedContact | undefined {
    const { id, name, emails, phone } = mention;
    let contact = this.findContact(mention, client, place, isListed);
    if (!contact && !name && !emails[0] && !phone) return undefined;
    if (!contact) {
      const identity = toLastingId(id) ?? emails.toSorted()[0];
      const key = identity
        ? toKey('contact', identity)
        : toKey('contact', toIdentity(name || (phone ?? '')), toIdentity(client?.name ?? ''));
      contact = { key, file: place.file, line: place.line, name: '', emails: [], phone: null, client };
      this.contacts.push(contact);
    }
    contact.client ??= client;
    if (name && contact.name && toIdentity(name) !== toIdentity(contact.name))
      this.remarks.notice(place, 'This person has the address or ID of an earlier one, whose name is kept');
    if (!contact.name && (name || (!emails[0] && !contact.emails[0] && phone && !contact.phone))) {
      contact.name = name;
      const identity = toIdentity(name || (phone ?? ''));
      append(this.contactsByName, `${identity}\n${contact.client?.key ?? ''}`, contact);
      if (isListed) append(this.contactsByName, identity, contact);
    }
    this.rememberId(this.contactsById, id, contact);
    // An address belongs to one contact.
    const free = [...new Set(emails)].filter((email) => !this.contactsByEmail.has(email));
    if (emails.some((email) => (this.contactsByEmail.get(email) ?? contact) !== contact))
      this.remarks.notice(place, 'One of these addresses stays with an earlier contact who has it too');
    if (free.length > 0 && contact.emails.length <= maxListLength)
      contact.emails = contact.emails.concat(free);
    for (const email of free) this.contactsByEmail.set(email, contact);
    if (phone && contact.phone && !contact.phone.includes(phone))
      this.remarks.notice(place, 'This person has another phone number on an earlier line, which is kept');
    contact.phone ??= phone ?? null;
    return contact;
  }

  /** The server takes a name for one client, so companies that a CRM keeps apart get their domain or id after the name. */
  renameNamesakes(): void {
    const toSuffix = (client: ImportedClient): string =>
      ` (${client.domains[0] ?? this.crmIds.get(client)?.replace(/^\w+:/, 'ID ')})`;
    for (const namesakes of this.clientsByName.values()) {
      if (new Set(namesakes.map(toSuffix)).size === 1) continue;
      for (const client of namesakes) {
        const suffix = toSuffix(client);
        client.name = truncate(client.name, maxLength.line - suffix.length) + suffix;
        Object.assign(this.companies.get(client) ?? {}, { name: client.name });
        this.remarks.notice(client, 'Another company has this name, so each gets its domain or ID after it');
      }
    }
  }

  private rememberId<Item extends object>(byId: Map<string, Item>, id: string | undefined, item: Item): void {
    if (!id) return;
    byId.set(id, item);
    if (toLastingId(id)) this.crmIds.set(item, id);
  }

  private hasOtherId(item: object, id: string | undefined): boolean {
    const crm = this.crmIds.get(item)?.split(':')[0];
    return crm !== undefined && crm === id?.split(':')[0];
  }

  /** A spreadsheet's id counts only where the row gives nothing else, since another spreadsheet may use it too. */
  private findClient({ id, name, domains }: CompanyMention, place: Place): ImportedClient | undefined {
    const byId = this.clientsById.get((name ? toLastingId(id) : id) ?? '');
    if (byId) return byId;
    const byDomain = this.clientsByDomain.get(domains[0] ?? '');
    const [first, second] = name ? (this.clientsByName.get(toIdentity(name)) ?? []) : [byDomain];
    if (!first || this.hasOtherId(first, id)) return undefined;
    if (second && byDomain && toIdentity(byDomain.name) === toIdentity(name)) return byDomain;
    if (second) this.refuseNamesakes(place, 'companies', first, second);
    return first;
  }

  private findContact(
    { id, name, emails, phone }: PersonMention,
    client: ImportedContact['client'],
    place: Place,
    isListed: boolean,
  ): ImportedContact | undefined {
    const known =
      this.contactsById.get((name || emails[0] ? toLastingId(id) : id) ?? '') ??
      emails.map((email) => this.contactsByEmail.get(email)).find(Boolean);
    const identity = toIdentity(name || (phone ?? ''));
    if (known || !identity) return known;
    const atClient = this.contactsByName.get(`${identity}\n${client?.key ?? ''}`);
    // A name alone never points at someone of another company.
    const elsewhere =
      isListed || emails[0] ? [] : this.contactsByName.get(client ? `${identity}\n` : identity);
    const [first, second] = atClient ?? elsewhere ?? [];
    if (!first || this.hasOtherId(first, id)) return undefined;
    // Two people can share a name, so another address is another person.
    if (emails[0] && (first.emails[0] || second)) return undefined;
    if (second && !isListed) this.refuseNamesakes(place, 'contacts', first, second);
    return first;
  }

  private refuseNamesakes(place: Place, kind: string, ...namesakes: (Place & { name: string })[]): void {
    const places = namesakes.map(({ file, line }) => `${file}:${line}`).join(' and ');
    const name = quote(namesakes[0]?.name ?? '');
    this.remarks.refuse(
      place,
      `Two ${kind} are named ${name} (${places}). Add a column with the ID, or rename one`,
    );
  }
}
