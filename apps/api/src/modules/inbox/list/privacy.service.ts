import { formatMessageCount } from '@postern/contracts/inbox';
import type { PrivacyLookup } from '@postern/contracts/privacy';
import type { Database } from '../../../db/database';
import type { RevocationRow } from '../../../db/revocations';
import type { Tx } from '../../../db/tx';
import { system, type Actor } from '../../../platform/actor';
import type { Clock } from '../../../platform/clock';
import type { DescribedMail } from '../../../platform/described-mail';
import { sha256 } from '../../../platform/secrets';
import type { ActivityService } from '../../activity/activity.service';
import type { TeamService } from '../../auth/team.service';
import type { OutboxService } from '../../outbox/outbox.service';
import type { TrustedTimeService } from '../../trusted-time/trusted-time.service';
import type { AttachmentService } from '../message/attachment.service';
import { deleteEntry } from '../message/delete-parts';
import type { MessageWriter } from '../message/message-writer.service';
import { listAddressesOf, withContactCleanUp } from '../people/contacts';
import type { Firm, FirmService } from '../people/firm.service';
import { dealKeyPrefix } from '../store/import-key.entity';
import { inBatches } from '../store/in-batches';
import { Message } from '../store/inbox.entity';
import {
  erasedAddresses,
  erasedDeals,
  erasedMails,
  erasedMessages,
  hashAddress,
  identifyMessage,
} from '../store/revocation-kinds';
import type { InboxSettingService } from '../store/setting.service';
import { MergedLead, ThreadEntry, ThreadKey } from '../store/thread.entity';
import type { DeletionService } from '../thread/deletion.service';
import { describeErasure, erasePerson, listDetails } from './erase-person';
import { leaveOutErased } from './erased-mail';
import { exportPerson, type PersonExport } from './export-person';
import { findClientMentions, findMentions } from './mentions';
import { deleteAtClients, exportAtClients, findAtClients, strikeAtClients } from './person-at-client';
import { findPerson, findThreadIds } from './person-in-thread';

interface Dependencies {
  readonly activity: ActivityService;
  readonly attachments: AttachmentService;
  readonly deletions: DeletionService;
  readonly firm: FirmService;
  readonly inboxSettings: InboxSettingService;
  readonly outbox: OutboxService;
  readonly team: TeamService;
  readonly trustedTime: TrustedTimeService;
  readonly writer: MessageWriter;
}

/** Holds a person's addresses in lower case, and the messages in which they have a part. */
interface Found {
  readonly keys: string[];
  readonly ids: number[];
  readonly firm: Firm;
}

const maxPasses = 3;

/** Exports or erases everything that is stored about one person, and deletes messages. */
export class PrivacyService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly deps: Dependencies,
  ) {}

  /** Counts a person's messages. A contact who has none counts as one. */
  async count(email: string): Promise<number> {
    const { keys, ids } = await this.find(email);
    return ids.length || (await this.db.read((em) => findAtClients(em, keys))).contactIds.length;
  }

  async lookUp(email: string): Promise<PrivacyLookup> {
    const { keys, ids, firm } = await this.find(email);
    const { contactIds, clientIds } = await this.db.read((em) => findAtClients(em, keys));
    return {
      count: ids.length,
      mentions: await findMentions(this.db, email, firm),
      isContact: contactIds.length > 0,
      clientMentions: (await findClientMentions(this.db, email)).filter(({ id }) => !clientIds.includes(id)),
    };
  }

  /** Returns the text of a JSON file with what the person wrote and was sent. It holds no other person's words. */
  async export(email: string, actor: Actor): Promise<string> {
    const { keys, ids, firm } = await this.find(email);
    const file: PersonExport = { messages: [], answers: [], conversations: [], notifications: [] };
    for await (const batch of inBatches(ids))
      await this.db.read((em) =>
        exportPerson(em, { ids: batch, keys, firm, outbox: this.deps.outbox }, file),
      );
    await this.log('Exported one person’s data', ids.length, actor);
    const atClients = await this.db.read(async (em) => exportAtClients(em, await findAtClients(em, keys)));
    return JSON.stringify({ email, ...atClients, ...file }, null, 2);
  }

  /** Returns the number of messages that were erased, or that the person was taken out of, as `count` does. */
  async erase(email: string, actor: Actor): Promise<number> {
    const now = this.clock();
    const { keys } = await this.find(email);
    // The record holds hashes and ids, by which a restore finds the person in an earlier backup.
    await this.db.write(async (tx) => {
      const firm = await this.deps.team.identifyFirm(tx);
      for (const key of keys) await erasedAddresses.record(tx, hashAddress(firm, key), now.getTime(), now);
    });
    return this.deleteAllOf(email, actor);
  }

  /** Gives those of the addresses that these revocations erase. */
  async pickErased(emails: readonly string[], revocations: readonly RevocationRow[]): Promise<string[]> {
    const firm = await this.db.read((em) => this.deps.team.identifyFirm(em));
    const hashes = erasedAddresses.pick(revocations);
    return emails.filter((email) => hashes.has(hashAddress(firm, email)));
  }

  /** Gives a mail without the people who were erased after it arrived, or undefined if all of it was theirs. */
  leaveOutErased(mail: DescribedMail, arrivedAt: Date): Promise<DescribedMail | undefined> {
    const { firm, team } = this.deps;
    return this.db.read(async (em) =>
      leaveOutErased(em, mail, {
        arrivedAt,
        firm: await firm.describe(em),
        firmId: await team.identifyFirm(em),
      }),
    );
  }

  /** Does the work of an erasure that is already recorded. */
  async deleteAllOf(email: string, actor: Actor): Promise<number> {
    const { inboxSettings, outbox, writer } = this.deps;
    const { keys, ids, firm } = await this.find(email);
    // The clients' notes go first, while the person's messages still say what they are called.
    const atClients = await this.db.write(async (tx) => {
      await writer.lock(tx);
      const found = await findAtClients(tx, keys);
      await strikeAtClients(tx, found);
      return found;
    });
    // A merge or a split may move the person meanwhile, so they are looked for again.
    for (let left = ids, pass = 0; left.length > 0 && pass < maxPasses; pass++) {
      for await (const batch of inBatches(left)) {
        const sharedIds = await this.db.write((tx) => this.deleteUnshared(tx, batch, keys, firm));
        for (const id of sharedIds) await this.eraseFromThread(id, keys, firm);
      }
      left = firm.isColleague(email) ? [] : await this.db.read((em) => findThreadIds(em, keys));
    }
    for (const key of keys) {
      await inboxSettings.forgetSender(key);
      await this.db.write((tx) => outbox.forgetAddress(tx, key));
    }
    await this.db.write(async (tx) => {
      await writer.lock(tx);
      await deleteAtClients(tx, atClients);
    });
    const count = ids.length || atClients.contactIds.length;
    if (count > 0) await this.log('Erased one person’s data', ids.length, actor);
    await this.deps.attachments.prune();
    return count;
  }

  /** Deletes the mail that has been in Other for its time. */
  async prune(): Promise<void> {
    const now = await this.deps.trustedTime.now();
    const expired = { kind: 'other', expiresAt: { $lt: now } } as const;
    const rows = now
      ? await this.db.read((em) => em.find(Message, expired, { fields: ['id'], limit: 1000 }))
      : [];
    for await (const batch of inBatches(rows.map(({ id }) => id))) {
      await this.db.write(async (tx) => {
        const due = await this.deps.writer.openAll(tx, { ...expired, id: batch }, system);
        await this.deps.writer.deleteAll(
          tx,
          due.map(({ row }) => row.id),
        );
      });
    }
    if (rows.length > 0) await this.deps.attachments.prune();
  }

  async deleteMessage(id: number, actor: Actor): Promise<void> {
    await this.deleteMessages([id], 'Deleted a message', actor);
  }

  /**
   * Deletes any number of messages in short transactions, and returns how many there were.
   * @param action names the deletion in the activity log
   * @param choose gives those of a batch that are to go. It runs under the lock, so nothing changes before they do.
   */
  async deleteMessages(
    ids: readonly number[],
    action: string,
    actor: Actor,
    choose?: (tx: Tx, batch: number[]) => Promise<number[]>,
  ): Promise<number> {
    let count = 0;
    for await (const batch of inBatches(ids)) {
      count = await this.db.write(async (tx) => {
        await this.deps.writer.lock(tx);
        const chosen = (await choose?.(tx, batch)) ?? batch;
        const total = count + (await this.deps.writer.deleteAll(tx, chosen));
        if (total > 0 && batch.at(-1) === ids.at(-1)) {
          this.deps.activity.record(
            tx,
            action,
            ids.length === 1 ? `Message #${ids[0]}` : formatMessageCount(total),
            actor,
          );
        }
        return total;
      });
    }
    await this.deps.attachments.prune();
    return count;
  }

  private async find(email: string): Promise<Found> {
    await this.deps.firm.refresh();
    return this.db.read(async (em) => {
      const firm = await this.deps.firm.describe(em);
      const keys = await listAddressesOf(em, email);
      // The firm's own addresses are on nearly every mail, so only what was sent from one as a lead counts as its own.
      if (firm.isColleague(email)) {
        const leads = await em.find(Message, { emailKey: keys }, { fields: ['id'], orderBy: { id: 'asc' } });
        return { keys, ids: leads.map(({ id }) => id), firm };
      }
      return { keys, ids: await findThreadIds(em, keys), firm };
    });
  }

  /** Deletes those of the messages that have nobody else in them, and gives the ids of the rest. */
  private async deleteUnshared(
    tx: Tx,
    ids: number[],
    keys: readonly string[],
    firm: Firm,
  ): Promise<number[]> {
    const sharedIds: number[] = [];
    for (const { row } of await this.deps.writer.openAll(tx, { id: ids }, system)) {
      const person = await findPerson(tx, row, keys, firm);
      const { others, isLead, wroteOpening, written, receivedAlone, receivedOpeningAlone } = person;
      // A mail in Other is no deal, so it goes with its author whoever was copied.
      const isShared =
        row.kind === 'other' ? !wroteOpening && !receivedOpeningAlone : others.length > 0 || !isLead;
      const mails = isShared
        ? [...written, ...receivedAlone, ...(wroteOpening ? [row] : [])]
        : [row, ...(await tx.find(ThreadEntry, { message: row }))];
      for (const { mailId } of mails)
        if (mailId) await erasedMails.record(tx, sha256(mailId), true, this.clock());
      const imported = await tx.find(ThreadKey, { message: row, key: { $like: `${dealKeyPrefix}%` } });
      for (const { key } of imported) await erasedDeals.record(tx, key, true, this.clock());
      if (isShared) sharedIds.push(row.id);
      else await erasedMessages.record(tx, identifyMessage(row), true, this.clock());
    }
    await this.deps.writer.deleteAll(
      tx,
      ids.filter((id) => !sharedIds.includes(id)),
    );
    return sharedIds;
  }

  /** The quotations go first. An erasure that is cut off can then simply be asked for again. */
  private async eraseFromThread(id: number, keys: readonly string[], firm: Firm): Promise<void> {
    const { deletions, writer } = this.deps;
    const { deleted, details, entryIds } = await this.db.write(async (tx) => {
      const opened = await writer.open(tx, id, system);
      const person = await findPerson(tx, opened.row, keys, firm);
      return {
        deleted: await describeErasure(opened, person),
        details: await listDetails(opened, person),
        entryIds: [...person.written, ...person.receivedAlone].map((entry) => entry.id),
      };
    });
    if (deleted) await deletions.strikeQuotes(id, deleted, system);
    // One transaction for all of a long thread would keep inquiries waiting.
    for await (const [entryId = 0] of inBatches(entryIds, 1)) {
      await this.db.write(async (tx) => {
        const opened = await writer.open(tx, id, system);
        // A merged lead holds a phone number, which a second attempt would need.
        if (!(await tx.count(MergedLead, { entry: entryId }))) await deleteEntry(opened, entryId);
      });
    }
    await this.db.write(async (tx) => {
      const opened = await writer.open(tx, id, system);
      const person = await findPerson(tx, opened.row, keys, firm);
      await withContactCleanUp(tx, [id], async () =>
        erasePerson(opened, person, [...details, ...(await listDetails(opened, person))]),
      );
    });
  }

  private log(action: string, count: number, actor: Actor): Promise<void> {
    return this.db.write((tx) =>
      Promise.resolve(this.deps.activity.record(tx, action, formatMessageCount(count), actor)),
    );
  }
}
