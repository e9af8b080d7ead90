import { splitCurrencies } from '../cells/amounts';
import { namingFields, type Field, type Format, type TableKind } from '../fields';
import { indexSpellings, simplifyName } from '../names';

/** Where a file has several of a field's headers, the one that is listed first counts most. */
const fieldByHeader = indexSpellings<Field>({
  dealId: 'deal id, opportunity id',
  title: `deal name, deal title, opportunity name, project name, title, deal, opportunity, project, engagement,
    subject`,
  stage: 'deal stage, stage, sales stage, pipeline stage, phase',
  status: 'deal status, status, outcome, result, won/lost, lead status',
  value: `amount, value, deal value, deal amount, deal size, contract value, project value, total value, price, fee,
    quote, quoted, quote amount, revenue, estimated value, expected value, total, budget`,
  currency: 'currency of value, currency, deal currency, currency code',
  arrivedAt: `create date, deal created, created, created at, created on, created date, date created, add time,
    arrived, arrived at, arrived on, arrival, arrival date, inquiry date, enquiry date, lead date, received,
    date received, first contact, first contacted, date added, added, opened, date opened, open date, date`,
  closedAt: `close date, closed date, closing date, date closed, closed, closed at, closed on, deal closed on,
    close time, decision date`,
  wonAt: 'won time, won at, won on, won date, date won, signed, signed on, signed date, date signed',
  lostAt: 'lost time, lost at, lost on, lost date, date lost',
  lostReason: 'lost reason, closed lost reason, loss reason, reason lost, why lost, reason for loss, reason',
  owner:
    'deal owner, owner, assigned to, assignee, sales rep, salesperson, rep, account manager, account owner',
  source: `source, lead source, deal source, channel, source channel, original traffic source, original source,
    original source type`,
  referrer: 'referrer, referred by, referral, referral from, introduced by',
  service: 'service, services, service type, test type, type of test, product, product name',
  notes: 'notes, note, description, deal description, message, comments, comment, remarks, details',
  personId: `associated contact ids (primary), associated contact ids, associated contact id, contact person id,
    person id, contact id`,
  person: `associated contact (primary), associated contact, associated contacts, contact person, contact name,
    full name, person name, primary contact, main contact, contact, contacts, person, lead name`,
  firstName: 'first name, given name, forename, contact first name, first',
  lastName: 'last name, surname, family name, contact last name, last',
  email: `email, email address, contact email, primary email, email - work, work email, business email, emails,
    email addresses, mail, email - home, personal email, email - other, other emails, additional email addresses,
    secondary email, email 2`,
  phone: `phone, phone number, contact phone, telephone, tel, phone - work, work phone, business phone, mobile,
    mobile phone, mobile number, mobile phone number, phone - mobile, cell, cell phone, phone - home, phone - other`,
  companyId: `associated company ids (primary), primary associated company id, associated company ids,
    associated company id, organization id, company id`,
  company: `associated company (primary), associated company, associated companies, organization,
    organization name, organisation, organisation name, company, company name, account, account name, business,
    business name, firm, client, client name, customer, customer name`,
  domain: `company domain name, company domain, domain, domains, domain name, additional domains, website,
    website url, company website, organization website, url`,
  renewOn: 'renewal date, renewal, renew on, renews, renews on, next renewal, renewal due, next test due',
});

const ranks = new Map([...fieldByHeader.keys()].map((header, rank) => [header, rank]));

/** What these mean depends on what the rows are. */
const idHeaders = ['recordid', 'id'];
const idFields = { deals: 'dealId', contacts: 'personId', companies: 'companyId' } as const;

/** Pipedrive puts one of these before each header, as in `Deal - Title`. */
const prefixes = { deals: 'deal', contacts: 'person', companies: 'organization' } as const;

/** A record's associations with others of its own kind say nothing about itself. */
const ownAssociations = {
  deals: 'associateddeal',
  contacts: 'associatedcontact',
  companies: 'associatedcompan',
};

function splitHeader(header: string): { prefix: string | undefined; name: string } {
  const [, prefix, name = header] = /^(deal|person|organization) [-– ] (.*)$/i.exec(header) ?? [];
  return { prefix: prefix?.toLowerCase(), name: simplifyName(name) };
}

function findField(header: string, kind: TableKind): Field | undefined {
  const { prefix, name } = splitHeader(header);
  const field = fieldByHeader.get(name);
  if (prefix && prefix !== prefixes[kind]) {
    const isOfPerson = prefix === 'person' && /^(email|phone|firstName|lastName)$/.test(field ?? '');
    return isOfPerson ? field : fieldByHeader.get(prefix + name);
  }
  if (name.includes(ownAssociations[kind])) return undefined;
  if (idHeaders.includes(name)) return idFields[kind];
  if (name === 'name') return kind === 'companies' ? 'company' : 'person';
  const isValue =
    fieldByHeader.get(simplifyName(splitCurrencies(header).name).replace(/^deal/, '')) === 'value';
  return field ?? (isValue ? 'value' : undefined);
}

export function isKnownHeader(header: string): boolean {
  return header.length < 100 && findField(header, 'deals') !== undefined;
}

export function isNamingHeader(header: string): boolean {
  return namingFields.some((field) => field === findField(header, 'deals'));
}

export function rankHeader(header: string): number {
  return ranks.get(splitHeader(header).name) ?? ranks.size;
}

export function guessFields(headers: readonly string[], kind: TableKind): (Field | undefined)[] {
  const fields = headers.map((header) => findField(header, kind));
  const isPlainName = (header: string): boolean => simplifyName(header) === 'name';
  const namesPerson = headers.some(
    (header, index) => !isPlainName(header) && /^(person|firstName)$/.test(fields[index] ?? ''),
  );
  // Beside a column for the contact, `Name` is that of the deal.
  if (kind !== 'deals' || !namesPerson) return fields;
  return headers.map((header, index) => (isPlainName(header) ? 'title' : fields[index]));
}

export function guessFormat(headers: readonly string[]): Format {
  const names = new Set(headers.map(simplifyName));
  const hasAny = (list: string): boolean => list.split(' ').some((name) => names.has(name));
  if (headers.some((header) => splitHeader(header).prefix)) return 'pipedrive';
  if (hasAny('recordid associatedcontact associatedcompany companydomainname')) return 'hubspot';
  if (hasAny('dealcreated personcreated organizationcreated wontime losttime currencyofvalue emailwork'))
    return 'pipedrive';
  const hasPipedriveNames = names.has('title') && names.has('status') && hasAny('organization contactperson');
  return names.has('id') && hasPipedriveNames ? 'pipedrive' : 'spreadsheet';
}

export function guessKind(headers: readonly string[], format: Format): TableKind {
  const parts = headers.map(splitHeader);
  const prefixed = (['deals', 'contacts', 'companies'] as const).find((kind) =>
    parts.some(({ prefix }) => prefix === prefixes[kind]),
  );
  if (prefixed) return prefixed;
  const hasName = (pattern: RegExp): boolean => parts.some(({ name }) => pattern.test(name));
  const fields = headers.map((header) => (simplifyName(header) === 'name' ? '' : findField(header, 'deals')));
  const has = (...wanted: Field[]): boolean => wanted.some((field) => fields.includes(field));
  if (has('stage', 'value', 'wonAt', 'lostAt') || hasName(/^(deal|dealname|dealtitle|opportunity)$/))
    return 'deals';
  // HubSpot's contacts and companies have a status and a closing date too.
  if (format !== 'hubspot' && has('status', 'closedAt')) return 'deals';
  if (has('firstName', 'lastName') || hasName(/^personcreated$/)) return 'contacts';
  const isNamed = hasName(/^name$/);
  if (isNamed && has('company')) return 'contacts';
  if (hasName(/^(companydomainname|organizationcreated|people|contacts)$/)) return 'companies';
  if (has('email')) return 'contacts';
  if (format === 'hubspot' && has('company')) return 'companies';
  if (has('person')) return 'contacts';
  if (has('company', 'domain', 'renewOn')) return 'companies';
  return isNamed && format === 'pipedrive' && !has('phone') ? 'companies' : 'contacts';
}
