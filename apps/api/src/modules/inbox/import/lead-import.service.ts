import {
  addResults,
  countRecords,
  createResult,
  describeCounts,
  hasAdded,
  splitBatch,
  type ImportResult,
  type LeadBatch,
} from '@postern/contracts/lead-batch';
import type { Database } from '../../../db/database';
import { insertRows } from '../../../db/insert-rows';
import { letOthersWrite } from '../../../db/retry';
import { selectIn } from '../../../db/select-in';
import type { Tx } from '../../../db/tx';
import type { Actor } from '../../../platform/actor';
import { createDayFormatter, type Clock, type Zoned } from '../../../platform/clock';
import type { ActivityService } from '../../activity/activity.service';
import type { TeamService } from '../../auth/team.service';
import type { CopyService } from '../../copy/copy.service';
import type { MessageWriter } from '../message/message-writer.service';
import type { FirmService } from '../people/firm.service';
import { toParticipantRow } from '../people/participants';
import { dealKeyPrefix } from '../store/import-key.entity';
import { erasedAddresses, erasedDeals, hashAddress } from '../store/revocation-kinds';
import { loadDomainFinder, withoutOwnDomain, type FindCompanyDomain } from '../triage/company-domain';
import { BatchPlan, toContactKey, toDetailKeys } from './batch-plan';
import { Directory } from './directory';
import { fillAddresses } from './fill-addresses';

interface Dependencies {
  readonly activity: ActivityService;
  readonly copy: CopyService;
  readonly firm: FirmService;
  readonly team: TeamService;
  readonly writer: MessageWriter;
}

interface Options {
  readonly isDryRun?: boolean;
  readonly onProgress?: (recordsDone: number) => void;
}

/** A real run has a new one of these for each transaction. A dry run stores nothing, and so keeps one throughout. */
interface Memory {
  readonly directory: Directory;
  readonly knownDealKeys: Set<string>;
}

/** A transaction stores this many records, so that it never keeps an inquiry waiting for long. */
const recordsPerStep = 100;

function* splitIntoSteps(batches: Iterable<LeadBatch>): Generator<LeadBatch> {
  for (const batch of batches) yield* splitBatch(batch, recordsPerStep);
}

const createMemory = (): Memory => ({ directory: new Directory(), knownDealKeys: new Set() });

/** Stores the clients, contacts and deals of another CRM. It sends nothing, and a repeat adds nothing. */
export class LeadImportService {
  private readonly toDay: (time: Date) => string;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    site: Zoned,
    private readonly deps: Dependencies,
  ) {
    this.toDay = createDayFormatter(site);
  }

  /** The first batch that adds anything logs its `totals`. */
  async import(
    batches: Iterable<LeadBatch>,
    actor: Actor,
    { isDryRun, onProgress }: Options = {},
  ): Promise<ImportResult> {
    const { db, deps } = this;
    const findDomain = await loadDomainFinder();
    await deps.firm.refresh();
    const dryMemory = createMemory();
    let total = createResult();
    let recordsDone = 0;
    for (const batch of splitIntoSteps(batches)) {
      await db.requireRoom();
      const start = performance.now();
      const { result } = isDryRun
        ? await db.read((em) => this.plan(em, batch, dryMemory, findDomain))
        : await db.write(async (tx) => {
            await deps.writer.lock(tx);
            const memory = createMemory();
            const plan = await this.plan(tx, batch, memory, findDomain);
            await this.store(tx, plan, memory.directory, actor);
            const unaddressed = plan.deals.flatMap(({ fields, client }) =>
              fields.email ? [] : { name: fields.heading, client },
            );
            await fillAddresses(db, tx, [...memory.directory.changedContacts, ...unaddressed], findDomain);
            if (batch.totals && !hasAdded(total) && hasAdded(plan.result))
              deps.activity.record(tx, 'Imported leads', `Files with ${describeCounts(batch.totals)}`, actor);
            return plan;
          });
      total = addResults(total, result);
      onProgress?.((recordsDone += countRecords(batch)));
      if (!isDryRun) await letOthersWrite(start);
    }
    return total;
  }

  private async plan(
    tx: Tx,
    batch: LeadBatch,
    { directory, knownDealKeys }: Memory,
    findAnyDomain: FindCompanyDomain,
  ): Promise<BatchPlan> {
    const { clients, contacts, deals } = batch;
    const firm = await this.deps.firm.describe(tx);
    const findDomain = withoutOwnDomain(findAnyDomain, firm.contactEmail);
    const people = [...contacts, ...deals.flatMap((deal) => deal.people)];
    const companies = [...clients, ...[...people, ...deals].flatMap(({ client }) => client ?? [])];
    const emails = people.flatMap((person) => person.emails);
    const hosts = [
      ...companies.flatMap(({ domains }) => domains),
      ...clients.flatMap(({ mailHosts }) => mailHosts),
    ];

    const firmId = await this.deps.team.identifyFirm(tx);
    const hashes = emails.map((email) => hashAddress(firmId, email));
    const erased = await erasedAddresses.find(tx, hashes);
    const threadKeys = deals.map(({ key }) => dealKeyPrefix + key);
    const toRecordKey = (threadKey: string): string => threadKey.slice(dealKeyPrefix.length);
    const erasedKeys = await erasedDeals.find(tx, threadKeys);
    const stored = await selectIn<{ key: string }>(tx, 'select key from thread_key where key', threadKeys);
    for (const { key } of stored) knownDealKeys.add(toRecordKey(key));
    await directory.load(tx, {
      keys: [...companies.map(({ key }) => key), ...clients.flatMap(toDetailKeys)],
      contactKeys: people.map(toContactKey),
      domains: [...hosts, ...emails].flatMap((host) => findDomain(host) ?? []),
      names: companies.map(({ name }) => name),
      emails,
      hasDeals: deals.length > 0,
    });
    return new BatchPlan(batch, directory, {
      now: this.clock(),
      toDay: this.toDay,
      firm,
      serviceTitles: this.deps.copy.lastKnown().serviceTitles,
      findDomain,
      erasedEmails: new Set(emails.filter((_email, index) => erased.has(hashes[index] ?? ''))),
      erasedDealKeys: new Set([...erasedKeys.keys()].map(toRecordKey)),
      knownDealKeys,
    });
  }

  private async store(
    tx: Tx,
    { deals, notes }: BatchPlan,
    directory: Directory,
    actor: Actor,
  ): Promise<void> {
    await directory.save(this.db, tx);
    const note = { person_id: actor.id, date: this.clock() };
    await insertRows(
      tx,
      'client_note',
      notes.map(({ client, text }) => ({ ...note, client_id: client.id ?? null, text })),
    );
    const ids = await this.deps.writer.createAll(
      tx,
      deals.map(({ fields, client }) => ({ ...fields, clientId: client?.id ?? null })),
    );
    await insertRows(
      tx,
      'thread_key',
      deals.map(({ key }, index) => ({ key: dealKeyPrefix + key, message_id: ids[index] ?? null })),
    );
    await insertRows(
      tx,
      'participant',
      deals.flatMap(({ participants }, index) =>
        participants.map((person) => toParticipantRow(ids[index] ?? 0, person)),
      ),
    );
  }
}
