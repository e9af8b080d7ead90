import type { MergePreview } from '@postern/contracts/inbox';
import { toTopic } from '@postern/contracts/topic';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import { system, type Actor } from '../../../platform/actor';
import { Refusal } from '../../../platform/errors';
import type { FirmService } from '../message/firm.service';
import type { MessageRow } from '../message/inbox.entity';
import { toMessage } from '../message/message-mappers';
import type { MessageWriter } from '../message/message-writer.service';
import { absorb, detach, listParts, type Parts } from '../message/move-parts';
import type { OpenMessage } from '../message/open-message';
import { listParticipants } from '../message/participants';
import type { NewMessage } from '../message/store-message';
import { mailedReportTitle } from '../message/subjects';
import { MergedLead, Party, ThreadEntry, ThreadKey, type ThreadEntryRow } from '../message/thread.entity';
import { markTurn, updateTurn } from '../message/turn';
import { setRead } from '../message/unread';
import { mayOpen, requireMessage } from '../message/visibility';
import type { ResealService } from '../sealing/reseal.service';
import { combine, isSamePerson, pickFields, reviveDates, uncombine } from './merge-fields';

interface Dependencies {
  readonly firm: FirmService;
  readonly reseals: ResealService;
  readonly writer: MessageWriter;
}

/** Holds what a merge changed. It is stored as JSON, so never rename a field. */
export interface MergeRecord {
  /** These are the merged lead's fields, but for those that its entry holds. */
  readonly lead: Omit<NewMessage, 'body' | 'date'>;
  readonly parts: Parts;
  /** These are the fields of the lead that stayed, on either side of the merge. */
  readonly before: Partial<MessageRow>;
  readonly after: Partial<MessageRow>;
  /** Entries with a higher id came after the merge. */
  readonly lastEntryId: number;
}

export const parseMergeRecord = (json: string): MergeRecord => JSON.parse(json, reviveDates) as MergeRecord;

const notKept = new Set([
  'body',
  'date',
  'subject',
  'mailId',
  'bodyHash',
  'fingerprint',
  'clientId',
  'notice',
]);

/** Puts two leads in the order of their arrival. */
function orderLeads<Lead>(one: Lead, other: Lead, rowOf: (lead: Lead) => MessageRow): [Lead, Lead] {
  const [a, b] = [rowOf(one), rowOf(other)];
  if (a.id === b.id) throw new Refusal('invalid', 'A lead cannot be merged with itself.');
  if (a.kind !== 'enquiry' || b.kind !== 'enquiry')
    throw new Refusal('invalid', 'Only an inquiry can be edited or merged.');
  return (a.date.getTime() - b.date.getTime() || a.id - b.id) < 0 ? [one, other] : [other, one];
}

function findDroppedCents(first: MessageRow, second: MessageRow): number | null {
  const kept = combine(first, second).valueCents;
  return [first.valueCents, second.valueCents].find((cents) => cents && cents !== kept) ?? null;
}

/** Merges two leads, adds a mail from Other to a thread, and splits either off again. */
export class MergeService {
  constructor(
    private readonly db: Database,
    private readonly deps: Dependencies,
  ) {}

  preview([id, otherId]: readonly [number, number], actor: Actor): Promise<MergePreview> {
    return this.db.read(async (em) => {
      const leads = [await requireMessage(em, id, actor), await requireMessage(em, otherId, actor)] as const;
      const [first, second] = orderLeads(...leads, (row) => row);
      const { turnMark, ...fields } = combine(first, second);
      const cents = findDroppedCents(first, second);
      const result = toMessage({ ...first, ...fields, turn: turnMark === 'done' ? null : turnMark });
      return { result, droppedValue: cents && cents / 100 };
    });
  }

  /** Moves the later of two leads into the thread of the earlier, and gives the earlier's id. A repeat does nothing. */
  merge(ids: readonly [number, number], actor: Actor): Promise<number> {
    const { writer } = this.deps;
    return this.db.write(async (tx) => {
      const merged = await this.openMerged(tx, ids, actor);
      if (merged) return merged.row.id;
      const leads = [await writer.open(tx, ids[0], actor), await writer.open(tx, ids[1], actor)] as const;
      const [earlier, later] = orderLeads(...leads, ({ row }) => row);
      const [first, second] = [earlier.row, later.row];
      const droppedCents = findDroppedCents(first, second);
      const needsReading = !second.isRead || (second.status === 'new' && first.folder === 'closed');
      const address = second.email ?? (isSamePerson(first, second) ? first.email : null);
      await this.move(
        earlier,
        later,
        { direction: 'in', address, reason: second.reason },
        combine(first, second),
      );
      if (needsReading) await setRead(tx, first, false, system, (await this.deps.firm.describe(tx)).team);
      await earlier.record({ type: 'merged', otherId: second.id, droppedCents });
      return first.id;
    });
  }

  /** Moves a mail from Other into a thread. A colleague's is placed as the mailbox would place it. A repeat does nothing. */
  async addToThread(id: number, threadId: number, actor: Actor): Promise<void> {
    const { firm, reseals, writer } = this.deps;
    await firm.refresh();
    if (await this.db.read((em) => em.count(ThreadKey, { key: `#${id}`, message: threadId }))) return;
    const add = async (tx: Tx): Promise<void> => {
      if (await this.openMerged(tx, [id, threadId], actor)) return;
      const [mail, thread] = [await writer.open(tx, id, actor), await writer.open(tx, threadId, actor)];
      if (mail.row.kind !== 'other' || thread.row.kind === 'other')
        throw new Refusal(
          'invalid',
          'Only a mail in Other can be added, and only to an inquiry or a report.',
        );
      if (mail.row.isAboutReport && thread.row.kind !== 'report')
        throw new Refusal(
          'invalid',
          'This mail is about a report, so it cannot join an inquiry, which every member reads.',
        );
      const direction = await this.findDirection(thread, mail.row);
      await this.move(thread, mail, { direction, address: mail.row.email, reason: 'by hand' }, {});
      await thread.record({ type: 'mail added' });
    };
    if (await writer.findSealer(id))
      throw new Refusal(
        'invalid',
        'This mail is sealed with keys of its own, so it cannot join a thread. Make it a report.',
      );
    const sealer = await writer.findSealer(threadId);
    await (sealer ? reseals.sealForThread(id, sealer, actor, add) : this.db.write(add));
  }

  /** Makes a message of its own from an incoming entry and what followed from it, and gives its id. A merged lead gets its fields back. */
  split(id: number, entryId: number, actor: Actor): Promise<number> {
    return this.db.write(async (tx) => {
      const source = await this.deps.writer.open(tx, id, actor);
      const entry = await tx.findOne(ThreadEntry, { id: entryId, message: id });
      if (!entry)
        throw new Refusal(
          'not-found',
          'This entry is no longer in the thread. It may have been split off already.',
        );
      const merged = await tx.findOne(MergedLead, { entry });
      const record = merged && parseMergeRecord(merged.record);
      if (!record && (entry.direction !== 'in' || !entry.address || entry.isOnPage))
        throw new Refusal(
          'invalid',
          'Only a merged lead, or a mail from outside that no private page shows, can be split off.',
        );

      const { entryIds = [], lineIds = [], keys = [] } = record?.parts ?? {};
      const followers = await this.findFollowers(
        source,
        [entry.id, ...entryIds],
        record?.lastEntryId ?? entry.id,
      );
      const parts = { entryIds: [...entryIds, ...followers], lineIds, keys };
      if (record) Object.assign(source.row, uncombine(source.row, record.before, record.after));
      const target = await detach(source, entry, record?.lead ?? this.describeNew(source.row, entry), parts);
      // Whoever had the lead before the merge may have lost access since.
      const { team } = await this.deps.firm.describe(tx);
      for (const { row } of [source, target])
        if (!team.some((person) => person.id === row.assigneeId && mayOpen(person, row.kind)))
          row.assigneeId = null;
      await source.record({ type: 'split off', otherId: target.row.id });
      await target.record({ type: 'split from', otherId: id });
      return target.row.id;
    });
  }

  private describeNew(
    { kind, isSealed }: MessageRow,
    { name, address, subject }: ThreadEntryRow,
  ): MergeRecord['lead'] {
    const fields = { kind, email: address, source: 'Email', reason: 'by hand' } as const;
    if (kind !== 'report') return { ...fields, status: 'new', heading: name ?? address ?? '' };
    return {
      ...fields,
      status: 'pending',
      heading: (!isSealed && subject) || mailedReportTitle,
      location: '',
    };
  }

  private openMerged(tx: Tx, ids: readonly number[], actor: Actor): Promise<OpenMessage | undefined> {
    const where = { key: ids.map((id) => `#${id}`), message: [...ids] };
    return this.deps.writer.openFound(
      tx,
      async () => (await tx.findOne(ThreadKey, where))?.message.id,
      actor,
    );
  }

  private async move(
    target: OpenMessage,
    other: OpenMessage,
    opening: Pick<ThreadEntryRow, 'direction' | 'address' | 'reason'>,
    after: Partial<MessageRow>,
  ): Promise<void> {
    const { tx, row } = target;
    const lead = pickFields(
      other.row,
      Object.keys(other.row).filter((name) => !notKept.has(name)),
    );
    const parts = await listParts(tx, other.row);
    const before = pickFields(row, [...Object.keys(after), 'status', 'turnMarkedAfter']);
    const entryId = await absorb(target, other, { ...opening, name: other.row.heading });
    Object.assign(row, after);
    await (after.turnMark ? markTurn(tx, row, after.turnMark) : updateTurn(tx, row));
    const record = { lead, parts, before, after: pickFields(row, Object.keys(before)), lastEntryId: entryId };
    await tx.insert(MergedLead, { entry: entryId, formerId: other.row.id, record: JSON.stringify(record) });
  }

  private async findDirection(
    { tx, row }: OpenMessage,
    mail: MessageRow,
  ): Promise<ThreadEntryRow['direction']> {
    const firm = await this.deps.firm.describe(tx);
    if (!mail.email || !firm.isColleague(mail.email)) return 'in';
    const emailKey = (await listParticipants(tx, row.id, firm)).map((person) => person.emailKey);
    const recipients = { message: mail, entryId: null, field: { $ne: 'from' } } as const;
    if (!(await tx.count(Party, { ...recipients, emailKey }))) return 'note';
    await tx.nativeUpdate(Party, recipients, { state: 'sent', sentAt: mail.date });
    return 'out';
  }

  /** Finds the later entries that have only the people, or a subject, of what is split off, and not those of what stays. */
  private async findFollowers(
    { tx, row }: OpenMessage,
    movedIds: readonly number[],
    lastId: number,
  ): Promise<number[]> {
    const { isColleague } = await this.deps.firm.describe(tx);
    const entries = await tx.find(ThreadEntry, { message: row });
    const parties = (await tx.find(Party, { message: row })).filter(({ email }) => !isColleague(email));
    const listPeople = (id: number | null): string[] =>
      parties.filter(({ entryId }) => (entryId ?? null) === id).map(({ emailKey }) => emailKey);
    const moved = entries.filter(({ id }) => movedIds.includes(id));
    const kept = entries.filter(({ id }) => id < lastId && !movedIds.includes(id));
    const keptPeople = new Set([
      row.emailKey,
      ...listPeople(null),
      ...kept.flatMap(({ id }) => listPeople(id)),
    ]);
    const keptTopics = new Set(['', ...[row, ...kept].map(({ subject }) => toTopic(subject))]);
    const people = new Set(moved.flatMap(({ id }) => listPeople(id)).filter((key) => !keptPeople.has(key)));
    const topics = new Set(
      moved.map(({ subject }) => toTopic(subject)).filter((topic) => !keptTopics.has(topic)),
    );
    const merges = await tx.find(MergedLead, { entry: entries }, { fields: ['entry'] });
    return entries
      .filter(({ id, isOnPage }) => id > lastId && !isOnPage && !merges.some(({ entry }) => entry.id === id))
      .filter(({ id, subject }) => {
        const own = listPeople(id);
        return topics.has(toTopic(subject)) || (own.length > 0 && own.every((key) => people.has(key)));
      })
      .map(({ id }) => id);
  }
}
