// The admin and the command both hand the records of an import to the server in batches, each of which is safe to repeat.
import * as z from 'zod/mini';
import {
  importedClientSchema,
  importedContactSchema,
  importedDealSchema,
  type ImportedClient,
  type ImportedContact,
  type ImportedDeal,
} from './lead-import';
import { maxLength } from './limits';
import { boundedText } from './text';

/** The admin sends batches of this size. */
export const maxBatchSize = 500;

const maxGuesses = 10;

const countsSchema = z.object({ clients: z.int(), contacts: z.int(), deals: z.int() });

const clientSchema = z.extend(importedClientSchema, {
  /** Its people have their mail at these hosts, the most common first. */
  mailHosts: z.array(boundedText('Domain', 1, maxLength.email)).check(z.maxLength(maxGuesses)),
});

export const leadBatchSchema = z
  .object({
    clients: z.array(clientSchema),
    contacts: z.array(importedContactSchema),
    deals: z.array(importedDealSchema),
    /** The activity log gets these sizes of the whole import, if this batch adds anything. */
    totals: z.optional(countsSchema),
  })
  .check(
    z.refine(
      (batch) => countRecords(batch) <= maxBatchSize,
      `A batch can have at most ${maxBatchSize} records`,
    ),
  );

export const importResultSchema = z.object({
  added: countsSchema,
  known: countsSchema,
  leftOut: z.object({
    erased: z.int(),
    erasedDeals: z.int(),
    colleagues: z.int(),
    unreachable: z.int(),
  }),
  /** This many more clients have a renewal date than before. */
  renewals: z.int(),
  unknownOwners: z.array(z.string()),
});

type LeadCounts = z.output<typeof countsSchema>;
export type ClientWithHosts = z.output<typeof clientSchema>;
export type LeadBatch = z.output<typeof leadBatchSchema>;
export type ImportResult = z.output<typeof importResultSchema>;

interface LeadRecords {
  readonly clients: readonly ImportedClient[];
  readonly contacts: readonly ImportedContact[];
  readonly deals: readonly ImportedDeal[];
}

export function countRecords(records: Record<keyof LeadCounts, readonly unknown[]>): number {
  return records.clients.length + records.contacts.length + records.deals.length;
}

export function createResult(): ImportResult {
  return {
    added: { clients: 0, contacts: 0, deals: 0 },
    known: { clients: 0, contacts: 0, deals: 0 },
    leftOut: { erased: 0, erasedDeals: 0, colleagues: 0, unreachable: 0 },
    renewals: 0,
    unknownOwners: [],
  };
}

export function addResults(first: ImportResult, second: ImportResult): ImportResult {
  function add<Name extends string>(
    one: Record<Name, number>,
    other: Record<Name, number>,
  ): Record<Name, number> {
    const sum = { ...one };
    for (const name in sum) sum[name] += other[name];
    return sum;
  }
  return {
    added: add(first.added, second.added),
    known: add(first.known, second.known),
    leftOut: add(first.leftOut, second.leftOut),
    renewals: first.renewals + second.renewals,
    unknownOwners: [...new Set([...first.unknownOwners, ...second.unknownOwners])],
  };
}

export function hasAdded({ added }: ImportResult): boolean {
  return added.clients + added.contacts + added.deals > 0;
}

/** Maps a client's key to its people's mail hosts. A host goes to one client only, so that a shared advisor joins no two. */
function findMailHosts({ clients, contacts }: LeadRecords): Map<string, string[]> {
  const uses = new Map<string, { host: string; key: string; count: number }>();
  for (const { client, emails } of contacts) {
    for (const email of client ? emails : []) {
      const use = { host: email.replace(/^.*@/, ''), key: client?.key ?? '', count: 0 };
      const id = `${use.key} ${use.host}`;
      uses.set(id, { ...use, count: (uses.get(id)?.count ?? 0) + 1 });
    }
  }
  const taken = new Set(clients.flatMap(({ domains }) => domains));
  const hosts = new Map<string, string[]>();
  for (const { host, key } of [...uses.values()].sort((a, b) => b.count - a.count)) {
    if (!taken.has(host)) hosts.set(key, [...(hosts.get(key) ?? []), host].slice(0, maxGuesses));
    taken.add(host);
  }
  return hosts;
}

/** Gives a whole import as one batch. Pipedrive exports no domain, so each client gets the hosts of its people. */
export function toWholeBatch(records: LeadRecords): LeadBatch {
  const { clients, contacts, deals } = records;
  const hosts = findMailHosts(records);
  return {
    clients: clients.map((client) => ({ ...client, mailHosts: hosts.get(client.key) ?? [] })),
    contacts: [...contacts],
    deals: [...deals],
    totals: { clients: clients.length, contacts: contacts.length, deals: deals.length },
  };
}

/** Long notes and many people take more time and more bytes, so such a record counts as several. */
function weigh(record: ClientWithHosts | ImportedContact | ImportedDeal): number {
  const people = 'people' in record ? record.people : [record];
  const addresses = people.flatMap((person) => ('emails' in person ? person.emails : []));
  const notes = 'notes' in record ? (record.notes ?? '') : '';
  return Math.max(1, people.length, addresses.length) + notes.length / 1000;
}

/** Clients come first and deals last, so that each finds what it refers to. */
export function* splitBatch(whole: LeadBatch, size: number): Generator<LeadBatch> {
  for (const kind of ['clients', 'contacts', 'deals'] as const) {
    let start = 0;
    let weight = 0;
    for (const [index, record] of whole[kind].entries()) {
      weight += weigh(record);
      if (weight < size && index < whole[kind].length - 1) continue;
      yield { ...whole, clients: [], contacts: [], deals: [], [kind]: whole[kind].slice(start, index + 1) };
      start = index + 1;
      weight = 0;
    }
  }
}

function formatCount(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

export function describeCounts({ clients, contacts, deals }: LeadCounts): string {
  return `${formatCount(clients, 'client')}, ${formatCount(contacts, 'contact')} and ${formatCount(deals, 'deal')}`;
}

const maxOwnersNamed = 10;

/** Words a result for the screen and the command. The words also fit a dry run. */
export function describeResult({ added, known, leftOut, renewals, unknownOwners }: ImportResult): string[] {
  const { erased, erasedDeals, colleagues, unreachable } = leftOut;
  const more = unknownOwners.length - maxOwnersNamed;
  const owners = unknownOwners.slice(0, maxOwnersNamed).join(', ') + (more > 0 ? ` and ${more} more` : '');
  return [
    `New: ${describeCounts(added)}.`,
    `Already here: ${describeCounts(known)}.`,
    renewals > 0 && `Given a renewal date: ${formatCount(renewals, 'client')}.`,
    renewals < 0 &&
      `No longer due for renewal, because of a later open deal: ${formatCount(-renewals, 'client')}.`,
    erased + erasedDeals > 0 &&
      `Left out, because they were erased on request: ${formatCount(erased, 'contact')} and ${formatCount(erasedDeals, 'deal')}.`,
    colleagues > 0 &&
      `Left out, because the address is the firm’s own: ${formatCount(colleagues, 'contact')}.`,
    unreachable > 0 &&
      `Left out, for lack of an address or a phone number: ${formatCount(unreachable, 'contact')}. Their deals still name them, and get the address if the client has a contact of that name.`,
    owners !== '' &&
      `These owners match no single person on the team, so their deals are unassigned: ${owners}.`,
  ].filter((line) => line !== false);
}
