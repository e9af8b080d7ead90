import { emailAddress } from '@postern/contracts/text';
import { readDomain, splitList, splitNamed, toLine, type Named } from '../cells/lists';
import { quote } from '../remarks';
import type { RowReader } from './row-reader';

/** A mention is what one row says of a company or a person. */
export interface CompanyMention {
  readonly id?: string | undefined;
  readonly name: string;
  readonly domains: readonly string[];
  readonly renewOn?: string | undefined;
  readonly notes?: string | null;
}

export interface PersonMention {
  readonly id?: string | undefined;
  readonly name: string;
  readonly emails: readonly string[];
  readonly phone?: string | undefined;
}

function readDomains(row: RowReader): string[] {
  return row.list('domain', /[;,\s]/).flatMap((written) => {
    const domain = readDomain(written);
    if (domain === undefined) row.refuse(`${quote(written)} is not a domain. Write it as example.com`);
    if (domain === null)
      row.notice("A page on a shared site is left out, since it is not the company's domain");
    return domain ?? [];
  });
}

/** HubSpot may write a company as `Name (domain)`. */
function splitCompany(item: string): CompanyMention {
  const [suffix = '', inner = ''] = / \(([a-z\d.-]{1,253})\)$/.exec(item) ?? [];
  const domain = readDomain(inner);
  return domain ? { name: item.slice(0, -suffix.length), domains: [domain] } : { name: item, domains: [] };
}

/** The row's own company is first. */
export function readCompanies(row: RowReader): CompanyMention[] {
  const { kind } = row.layout;
  const associated = row.all('company', /associated/i).flatMap((cell) => splitList(toLine(cell), /;/));
  const name = row.line('company');
  const named = associated[0] || !name ? [...new Set(associated)].map(splitCompany) : [{ name, domains: [] }];
  const [first, ...others] = named;
  const ids = row.ids('companyId');
  // A contact's website is not always their company's, so it makes no company by itself.
  const domains = first || ids[0] || kind !== 'contacts' ? readDomains(row) : [];
  const renewOn = row.date('renewOn')?.day;
  if (!first && !ids[0] && !domains[0]) {
    if (renewOn) row.refuse('This row has a renewal date but no company');
    return [];
  }
  // Two lists need not be in the same order, so an id stays with a name only if each is the first of its column.
  const id =
    ids.length === 1 || !first || row.all('companyId')[0]?.includes(';') === false ? ids[0] : undefined;
  const notes = kind === 'companies' ? row.notes() : null;
  return [
    { id, name: first?.name ?? '', domains: [...(first?.domains ?? []), ...domains], renewOn, notes },
    ...others,
  ];
}

function checkEmail(row: RowReader, written: string | undefined): string[] {
  if (written === undefined) return [];
  const { data } = emailAddress.safeParse(written.replace(/^mailto:/i, ''));
  if (!data) row.refuse(`${quote(written)} is not an email address`);
  return data ? [data.toLowerCase()] : [];
}

function readNames(row: RowReader): Named[] {
  const parts = [row.line('firstName'), row.line('lastName')].filter(Boolean);
  const whole = row.layout.kind === 'contacts' ? row.all('person').slice(0, 1) : row.list('person', /[;\n]/);
  if (whole.length > 0) return whole.map(splitNamed);
  return parts.length > 0 ? [{ name: parts.join(' '), email: undefined }] : [];
}

export function readPeople(row: RowReader): PersonMention[] {
  const named = readNames(row).map(({ name, email }) => ({ name, emails: checkEmail(row, email) }));
  const listed = row
    .list('email', /[;\n]/)
    .flatMap((item) => (/[<(]/.test(item) && item.split('@').length === 2 ? item : item.split(/[,\s]/)))
    .filter(Boolean)
    .map(splitNamed)
    .map(({ name, email }) => ({ name, emails: checkEmail(row, email ?? name) }));
  const ids = row.ids('personId');
  const phone =
    [...new Set(row.all('phone'))].map((number) => row.checkDigits(toLine(number))).join(', ') || undefined;

  const isOnePerson = named.length === 1 || (named.length === 0 && row.layout.kind !== 'companies');
  if (isOnePerson && ids.length <= 1) {
    const parts = [...named, ...listed];
    const name = parts.find((part) => part.name)?.name ?? '';
    const emails = parts.flatMap((part) => part.emails);
    return name || emails[0] || phone || ids[0] ? [{ id: ids[0], name, emails, phone }] : [];
  }
  if (named.length > 1 && listed[0])
    row.notice('These names and addresses are not paired. Write each as Name (address)');
  // Nothing says which address or id belongs to which of several names, so each is looked up by itself.
  const people: PersonMention[] = [...named, ...listed, ...ids.map((id) => ({ id, name: '', emails: [] }))];
  return people.map((person, index) => (index === 0 ? { ...person, phone } : person));
}
