import { toNameKey } from '@postern/contracts/clients';
import type { Database } from '../../../db/database';
import { insertRows } from '../../../db/insert-rows';
import { selectIn } from '../../../db/select-in';
import { placeholders } from '../../../db/sql';
import type { Tx } from '../../../db/tx';
import { toParticipantRow } from '../people/participants';
import { openSearchIndex } from '../store/search-index';
import type { FindCompanyDomain } from '../triage/company-domain';
import type { KnownContact } from './directory';

/**
 * Gives each imported deal that only names one of these people the address of its client's one contact of that name.
 * Pipedrive's deals have no addresses, and their file may come before or after that of the people.
 */
export async function fillAddresses(
  db: Database,
  tx: Tx,
  people: readonly Pick<KnownContact, 'name' | 'client'>[],
  findDomain: FindCompanyDomain,
): Promise<void> {
  const names = [...new Set(people.map(({ name }) => name))];
  const clientIds = [...new Set(people.flatMap(({ client }) => client?.id ?? []))];
  if (clientIds.length === 0) return;
  const deals = await tx.execute<{ id: number; name: string; clientId: number }[]>(
    `select id, heading as name, client_id as "clientId" from message
     where client_id in (${placeholders(clientIds)}) and heading in (${placeholders(names)}) and email is null
       and not is_timed and not exists (select 1 from participant where message_id = message.id)`,
    [...clientIds, ...names],
  );
  // Anyone can make a contact through the form, so only one that was imported or edited counts.
  const addresses = await selectIn<{ id: number; key: string; address: string }>(
    tx,
    `select id, client_id || ' ' || name_key as key, email_key as address
     from contact join contact_address on contact_id = id where is_kept and name_key`,
    deals.map(({ name }) => toNameKey(name)),
    'order by email_key',
  );
  const filled = deals.flatMap(({ id, name, clientId }) => {
    const person = `${clientId} ${toNameKey(name)}`;
    const found = addresses.filter(({ key }) => key === person);
    const best = found.find(({ address }) => findDomain(address)) ?? found[0];
    return best && found.every((other) => other.id === best.id) ? { id, name, address: best.address } : [];
  });
  if (filled.length === 0) return;
  for (const { id, address } of filled)
    await tx.execute('update message set email = ?, email_key = ? where id = ?', [address, address, id]);
  await insertRows(
    tx,
    'participant',
    filled.map((deal) => toParticipantRow(deal.id, deal)),
  );
  await openSearchIndex(db).enqueue(tx, ...filled.map(({ id }) => id));
}
