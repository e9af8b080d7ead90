import { toNameKey } from '@postern/contracts/clients';
import type { Database } from '../../../db/database';
import { insertAndAssignIds, insertRows, type NamedRow } from '../../../db/insert-rows';
import { selectIn } from '../../../db/select-in';
import type { Tx } from '../../../db/tx';

export interface KnownClient {
  id?: number;
  name: string;
  renewOn: string | null;
  derivedRenewOn: string | null;
  putOffUntil: string | null;
  /** These are the times of its latest win and of its latest open deal's arrival, in milliseconds, or 0. */
  lastWon: number;
  lastOpen: number;
}

export interface KnownContact {
  id?: number;
  name: string;
  phone: string | null;
  client: KnownClient | undefined;
  isDetached: boolean;
}

interface Link {
  readonly key: string;
  readonly clientId: number | null;
}

/** Says what a batch may refer to. */
interface Wanted {
  readonly keys: readonly string[];
  readonly contactKeys: readonly string[];
  readonly domains: readonly string[];
  readonly names: readonly string[];
  readonly emails: readonly string[];
  /** Only a batch of deals needs the times of its clients' other deals. */
  readonly hasDeals: boolean;
}

/** A map that lists the entries which are not stored yet. */
class Links<Target> extends Map<string, Target> {
  readonly unsaved: [string, Target][] = [];

  /** Says whether the key was new. What is linked already stays as it is. */
  link(key: string, target: Target): boolean {
    if (this.has(key)) return false;
    this.set(key, target);
    this.unsaved.push([key, target]);
    return true;
  }
}

/** Writes new and changed rows with a statement each. */
async function saveRows<Item extends { id?: number }>(
  db: Database,
  tx: Tx,
  table: string,
  items: ReadonlySet<Item>,
  toRow: (item: Item) => NamedRow,
): Promise<void> {
  const changed = [...items].flatMap((item) => (item.id ? { ...toRow(item), id: item.id } : []));
  const updates = Object.keys(changed[0] ?? {})
    .filter((column) => column !== 'id')
    .map((column) => `${column} = excluded.${column}`);
  await insertRows(tx, table, changed, `on conflict (id) do update set ${updates.join(', ')}`);
  const added = [...items].filter(({ id }) => !id);
  await insertAndAssignIds(db, tx, table, added, toRow);
}

/**
 * Holds the clients and contacts that a batch refers to, so that each table is read and written once. A dry run never
 * saves, and keeps one directory for all its batches.
 */
export class Directory {
  readonly byKey = new Links<KnownClient>();
  readonly byDomain = new Links<KnownClient>();
  readonly byName = new Map<string, KnownClient>();
  readonly contactKeys = new Links<Pick<KnownContact, 'id'>>();
  readonly byEmail = new Links<KnownContact>();
  /** Whatever is put in these two sets is saved, and marked as kept. */
  readonly changedClients = new Set<KnownClient>();
  readonly changedContacts = new Set<KnownContact>();
  private readonly clients = new Map<number, KnownClient>();
  private readonly contacts = new Map<number, KnownContact>();

  async load(tx: Tx, wanted: Wanted): Promise<void> {
    const select = (column: string, table: string, values: readonly string[]): Promise<Link[]> =>
      selectIn(tx, `select ${column} as key, client_id as "clientId" from ${table} where ${column}`, values);
    const keys = await select('key', 'import_key', wanted.keys);
    const domains = await select('domain', 'client_domain', wanted.domains);
    const names = await selectIn<Link>(
      tx,
      'select name_key as key, min(id) as "clientId" from client where name_key',
      wanted.names.map(toNameKey),
      'group by name_key',
    );
    const people = await selectIn<Link & Required<KnownContact>>(
      tx,
      `select email_key as key, id, name, phone, client_id as "clientId", is_detached as "isDetached"
       from contact_address join contact on id = contact_id where email_key`,
      wanted.emails,
    );
    const ids = [...keys, ...domains, ...names, ...people].flatMap(({ clientId }) => clientId ?? []);
    await this.loadClients(tx, ids, wanted.hasDeals);

    this.index(keys, this.byKey);
    this.index(domains, this.byDomain);
    this.index(names, this.byName);
    for (const { key } of await select('key', 'import_key', wanted.contactKeys))
      this.contactKeys.set(key, {});
    for (const { key, id, name, phone, clientId, isDetached } of people) {
      const client = this.clients.get(clientId ?? 0);
      const contact = this.contacts.get(id) ?? { id, name, phone, client, isDetached: Boolean(isDetached) };
      this.contacts.set(id, contact);
      this.byEmail.set(key, contact);
    }
  }

  async save(db: Database, tx: Tx): Promise<void> {
    await saveRows(db, tx, 'client', this.changedClients, (client) => ({
      name: client.name,
      name_key: toNameKey(client.name),
      renew_on: client.renewOn,
      derived_renew_on: client.derivedRenewOn,
      put_off_until: client.putOffUntil,
      is_kept: true,
    }));
    await saveRows(db, tx, 'contact', this.changedContacts, ({ name, phone, client }) => ({
      name,
      name_key: toNameKey(name),
      phone,
      client_id: client?.id ?? null,
      is_kept: true,
    }));
    const tables = [
      ['import_key', 'key', 'client_id', this.byKey],
      ['import_key', 'key', 'contact_id', this.contactKeys],
      ['client_domain', 'domain', 'client_id', this.byDomain],
      ['contact_address', 'email_key', 'contact_id', this.byEmail],
    ] as const;
    for (const [table, keyColumn, idColumn, links] of tables) {
      const rows = links.unsaved.map(([key, target]) => ({
        [keyColumn]: key,
        [idColumn]: target.id ?? null,
      }));
      await insertRows(tx, table, rows);
    }
  }

  private index(links: readonly Link[], map: Map<string, KnownClient>): void {
    for (const { key, clientId } of links) {
      const client = this.clients.get(clientId ?? 0);
      if (client) map.set(key, client);
    }
  }

  private async loadClients(tx: Tx, ids: number[], hasDeals: boolean): Promise<void> {
    const rows = await selectIn<Required<KnownClient>>(
      tx,
      `select id, name, renew_on as "renewOn", derived_renew_on as "derivedRenewOn", put_off_until as "putOffUntil"
       from client where id`,
      ids.filter((id) => !this.clients.has(id)),
    );
    for (const row of rows) this.clients.set(row.id, { ...row, lastWon: 0, lastOpen: 0 });

    const isDeal = "kind = 'enquiry' and spam_reason is null";
    const times = await selectIn<{ id: number; won: string | number | null; open: string | number | null }>(
      tx,
      `select client_id as id, max(case when ${isDeal} then won_at end) as won,
         max(case when ${isDeal} and status not in ('won', 'lost') then coalesce(arrived_at, date) end) as open
       from message where client_id`,
      hasDeals ? ids : [],
      'group by client_id',
    );
    for (const { id, won, open } of times) {
      const client = this.clients.get(id);
      if (!client) continue;
      client.lastWon = Math.max(client.lastWon, new Date(won ?? 0).getTime());
      client.lastOpen = Math.max(client.lastOpen, new Date(open ?? 0).getTime());
    }
  }
}
