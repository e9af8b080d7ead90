import { toNameKey, type ContactQuery } from '@postern/contracts/clients';
import { placeholders, type Query } from '../../../db/sql';
import { condition, joinWithAnd } from '../list/sql-conditions';

const like = "like ? escape '!'";
const toPattern = (text: string): string => `%${text.replace(/[!%_]/g, '!$&')}%`;

/** Each word adds a scan, and this many find any name. */
const maxWords = 8;

const phoneSigns = [...' -+()./'];
const phoneDigitsSql = phoneSigns.reduce((sql, sign) => `replace(${sql}, '${sign}', '')`, 'phone');

/** Each word must be in the name, or in one of the domains or addresses. Those are stored with their accents. */
function matchWords(search: string | undefined, selectIds: string, column: string): Query {
  const words = search?.toLowerCase().match(/\S+/g)?.slice(0, maxWords) ?? [];
  const sql = `(name_key ${like} or id in (${selectIds} where ${column} ${like} or ${column} ${like}))`;
  return joinWithAnd([
    condition('true'),
    ...words.map((word) => condition(sql, ...[toNameKey(word), toNameKey(word), word].map(toPattern))),
  ]);
}

export function matchClients(search: string | undefined): Query {
  return matchWords(search, 'select client_id from client_domain', 'domain');
}

export function matchContacts({ search, clientId }: ContactQuery): Query {
  const words = matchWords(search, 'select contact_id from contact_address', 'email_key');
  // A number that is dialed within its country starts with a zero, which the international form lacks.
  const digits = /^[\d\s+()./-]+$/.test(search ?? '') && search?.replace(/\D/g, '').replace(/^0+/, '');
  const found = digits
    ? condition(`(${words.sql} or ${phoneDigitsSql} ${like})`, ...words.values, toPattern(digits))
    : words;
  return clientId === undefined ? found : joinWithAnd([condition('client_id = ?', clientId), found]);
}

export interface TotalsRow {
  readonly id: number;
  readonly count: string | number;
  readonly cents: string | number | null;
}

export function buildTotalsSql(clientIds: readonly number[]): string {
  return `select client_id as id, count(*) as count, sum(case when status = 'won' then value_cents end) as cents
    from message where client_id in (${placeholders(clientIds)}) and folder <> 'spam' and kind = 'enquiry' group by client_id`;
}

/** Selects a client's deals, the latest arrival first. */
export const dealsSql = `select id from message where client_id = ? and folder <> 'spam' and kind = 'enquiry'
  order by coalesce(arrived_at, date) desc, id desc`;

/** Selects a client's contacts. The lead of its most recently active deal is first. */
export const recentContactsSql = `select id from contact
  where client_id = ? and (phone is not null or exists (select 1 from contact_address where contact_id = contact.id))
  order by coalesce((select max(active_at) from contact_address join message using (email_key)
    where contact_id = contact.id and kind = 'enquiry' and folder <> 'spam'), 0) desc, id desc`;
