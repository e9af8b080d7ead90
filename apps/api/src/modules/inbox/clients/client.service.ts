import { joinList, splitList, toNameKey, type ClientEdit, type NewClient } from '@postern/contracts/clients';
import type { Note } from '@postern/contracts/inbox';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import { requirePermission, type Actor } from '../../../platform/actor';
import type { Clock } from '../../../platform/clock';
import { Refusal } from '../../../platform/errors';
import { byLabel, mergeEdit } from '../../../platform/merge-edit';
import type { ActivityService } from '../../activity/activity.service';
import type { MessageWriter } from '../message/message-writer.service';
import { toFingerprint } from '../message/repeats';
import { findClient, removeContacts } from '../people/contacts';
import {
  Client,
  ClientDomain,
  ClientNote,
  Contact,
  MergedClient,
  type ClientRow,
} from '../store/contact.entity';
import { ImportKey } from '../store/import-key.entity';
import { Message } from '../store/inbox.entity';
import { loadDomainFinder } from '../triage/company-domain';
import { findOrAddClient, isDeal, requireClient } from './find-client';

const labels = { name: 'Name', domains: 'Domains', renewOn: 'Renewal', putOffUntil: 'Put off until' };

/** Mail goes under a client by its company's domain, so www.acme.example is stored as acme.example. */
async function toCompanyDomains(text: string | null | undefined): Promise<string | null> {
  if (!text) return null;
  const findDomain = await loadDomainFinder();
  const domains = splitList(text).map((host) => {
    const domain = findDomain(host);
    if (domain) return domain;
    throw new Refusal(
      'invalid',
      `Many unrelated people have addresses at ${host}, so it cannot be a client’s domain.`,
    );
  });
  return joinList([...new Set(domains)].sort());
}

async function addDomains(tx: Tx, client: ClientRow, domains: readonly string[]): Promise<void> {
  for (const domain of domains) {
    const known = await tx.findOne(ClientDomain, { domain }, { populate: ['client'] });
    if (!known) tx.create(ClientDomain, { domain, client });
    else if (known.client.id !== client.id)
      throw new Refusal(
        'invalid',
        `${domain} belongs to ${known.client.name}. If that is the same company, merge the two.`,
      );
  }
}

/** Adds, edits, merges and deletes clients, and keeps their notes. */
export class ClientService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly deps: { readonly activity: ActivityService; readonly writer: MessageWriter },
  ) {}

  /** Gives the client's id. If one has this name already, it gives that one's. */
  async add({ name, domains }: NewClient): Promise<number> {
    const companyDomains = splitList(await toCompanyDomains(domains));
    return this.write(async (tx) => {
      const client = await findOrAddClient(tx, name);
      client.isKept = true;
      await addDomains(tx, client, companyDomains);
      return client.id;
    });
  }

  async edit({ id, seen, sent, ...mine }: ClientEdit): Promise<void> {
    if (mine.domains) mine.domains = await toCompanyDomains(mine.domains);
    await this.write(async (tx) => {
      const client = await requireClient(tx, id);
      const domains = await tx.find(ClientDomain, { client });
      const stored = {
        name: client.name,
        domains: joinList(domains.map(({ domain }) => domain).sort()),
        renewOn: client.renewOn ?? null,
        putOffUntil: client.putOffUntil ?? null,
      };
      const next = mergeEdit('This client', { mine, seen, sent }, stored, byLabel(labels));
      const { name, renewOn } = next;
      const putOffUntil = renewOn === stored.renewOn ? next.putOffUntil : null;
      Object.assign(client, { name, nameKey: toNameKey(name), renewOn, putOffUntil, isKept: true });
      const nextDomains = splitList(next.domains);
      tx.remove(domains.filter(({ domain }) => !nextDomains.includes(domain)));
      await addDomains(tx, client, nextDomains);
    });
  }

  /** Moves all of the other client into the first, and gives the id of the one that stays. A repeat does nothing. */
  merge(id: number, otherId: number, actor: Actor): Promise<number> {
    return this.write(async (tx) => {
      if (id === otherId) throw new Refusal('invalid', 'A client cannot be merged with itself.');
      const client = await requireClient(tx, id);
      const other = await requireClient(tx, otherId);
      if (client.id === other.id) return client.id;
      await tx.nativeUpdate(Message, { clientId: other.id }, { clientId: client.id });
      await tx.nativeUpdate(Contact, { clientId: other.id }, { clientId: client.id });
      await tx.nativeUpdate(ClientDomain, { client: other }, { client });
      await tx.nativeUpdate(ClientNote, { client: other }, { client });
      await tx.nativeUpdate(ImportKey, { client: other }, { client });
      await tx.nativeUpdate(MergedClient, { client: other }, { client });
      await tx.insert(MergedClient, { formerId: other.id, client });
      await tx.nativeDelete(Client, { id: other.id });

      // A client has one renewal. The earlier stays, so that it is not missed, and a note keeps the other.
      const [first, second] = [client, other]
        .flatMap(({ renewOn, putOffUntil }) => (renewOn ? { renewOn, putOffUntil } : []))
        .sort((a, b) => a.renewOn.localeCompare(b.renewOn));
      Object.assign(client, first, { isKept: true });
      client.derivedRenewOn ??= other.derivedRenewOn;
      if (second && second.renewOn !== first?.renewOn) {
        const text = `Before a merge, there was also a renewal on ${second.renewOn}.`;
        tx.create(ClientNote, { client, personId: actor.id, date: this.clock(), text });
      }
      this.deps.activity.record(tx, 'Merged two clients', `Client #${other.id} into #${client.id}`, actor);
      return client.id;
    });
  }

  /** Deletes a client that has no deals, with its notes. A repeat does nothing. */
  delete(id: number, actor: Actor): Promise<void> {
    return this.write(async (tx) => {
      if (((await findClient(tx, id))?.id ?? id) !== id)
        throw new Refusal('conflict', 'This client has been merged into another, so it was not deleted.');
      if (await tx.count(Message, { clientId: id, ...isDeal }))
        throw new Refusal('conflict', 'This client has deals. Merge it, or give them another client first.');
      await tx.nativeUpdate(Message, { clientId: id }, { clientId: null, isClientChosen: false });
      await removeContacts(tx, 'client_id', id);
      if (await tx.nativeDelete(Client, { id }))
        this.deps.activity.record(tx, 'Deleted a client', `Client #${id}`, actor);
    });
  }

  addNote({ id, text, idempotencyKey }: Note, actor: Actor): Promise<void> {
    const fingerprint = toFingerprint(idempotencyKey, text);
    return this.write(async (tx) => {
      const client = await requireClient(tx, id);
      if (fingerprint && (await tx.count(ClientNote, { client, fingerprint }))) return;
      client.isKept = true;
      tx.create(ClientNote, { client, personId: actor.id, date: this.clock(), text, fingerprint });
    });
  }

  /** Only an owner may remove someone else's note. */
  removeNote(id: number, actor: Actor): Promise<void> {
    return this.write(async (tx) => {
      const note = await tx.findOne(ClientNote, { id });
      if (note && note.personId !== actor.id) requirePermission(actor, 'erasure');
      if (note) tx.remove(note);
    });
  }

  private write<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result> {
    return this.db.write(async (tx) => {
      await this.deps.writer.lock(tx);
      return work(tx);
    });
  }
}
