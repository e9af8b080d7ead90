import {
  formatDollars,
  noWayToAnswer,
  type LeadDetails,
  type LeadEdit,
  type PhoneLead,
} from '@postern/contracts/inbox';
import type { Status } from '@postern/contracts/workflow';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { system, type Actor } from '../../platform/actor';
import type { Clock } from '../../platform/clock';
import { Refusal } from '../../platform/errors';
import { byLabel, mergeEdit } from '../../platform/merge-edit';
import type { TeamService } from '../auth/team.service';
import type { CopyService } from '../copy/copy.service';
import type { OutboxService } from '../outbox/outbox.service';
import { chooseFolderAndRank } from './folder';
import { Message, MessageEntry, type MessageRow } from './inbox.entity';
import { openSearchIndex } from './search-index';
import { findRepeat, insertMessage, lockMessages, toFingerprint } from './store-message';
import { Attachment, ThreadEntry, ThreadKey } from './thread.entity';
import { setRead } from './unread';
import { requireMessage } from './visibility';

interface Dependencies {
  readonly copy: CopyService;
  readonly outbox: OutboxService;
  readonly team: TeamService;
}

const editedFields = {
  name: 'Name',
  email: 'Email',
  company: 'Company',
  phone: 'Phone',
  service: 'Service',
} as const;

function toDetails({ heading, email, company, phone, service }: MessageRow): LeadDetails {
  return {
    name: heading,
    email: email ?? null,
    company: company ?? null,
    phone: phone ?? null,
    service: service ?? null,
  };
}

/** Of two merged leads, the status that is later in this list stays. */
const progress: readonly Status[] = ['lost', 'new', 'replied', 'qualified', 'proposal', 'won'];

/** Gives the first lead what only the second has. Its arrival and its origin stay. */
function combine(first: MessageRow, second: MessageRow): void {
  if (progress.indexOf(second.status) > progress.indexOf(first.status)) {
    const { status, wonAt, valueCents } = second;
    Object.assign(first, { status, wonAt, valueCents: valueCents ?? first.valueCents, lostReason: null });
  }
  for (const name of [
    'email',
    'emailKey',
    'company',
    'phone',
    'service',
    'valueCents',
    'assigneeId',
    'followUpOn',
    'firstReplyAt',
    'receiptAt',
  ] as const)
    Object.assign(first, { [name]: first[name] ?? second[name] });
  first.wasQualified ||= second.wasQualified;
  if (!second.spamReason) first.spamReason = null;
  Object.assign(first, chooseFolderAndRank(first));
}

/** Enters, edits and merges leads. */
export class LeadService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly deps: Dependencies,
  ) {}

  /** Gives the new lead's id. One that came by phone starts as replied, because the call was the reply. */
  async add({ idempotencyKey, ...lead }: PhoneLead, actor: Actor): Promise<number> {
    await this.deps.copy.requireService(lead.service);
    const { name, message, channel = 'Phone', ...contact } = lead;
    const fingerprint = toFingerprint(idempotencyKey, lead);
    const date = this.clock();
    return this.db.write(async (tx) => {
      const earlier = await findRepeat(this.db, tx, fingerprint);
      if (earlier) return earlier.id;
      const row = await insertMessage(this.db, tx, {
        kind: 'enquiry',
        date,
        heading: name,
        body: message,
        ...contact,
        ...(channel === 'Phone'
          ? { status: 'replied', byPhone: true, firstReplyAt: date }
          : { status: 'new', source: channel }),
        fingerprint,
      });
      await setRead(tx, row, true, actor, await this.deps.team.listColleagues(tx));
      return row.id;
    });
  }

  async edit({ id, seen, sent, ...mine }: LeadEdit, actor: Actor): Promise<void> {
    await this.deps.copy.requireService(mine.service ?? null);
    await this.db.write(async (tx) => {
      const lead = await this.lockLead(tx, id, actor);
      const stored = toDetails(lead);
      const next = mergeEdit(`Message #${id}`, { mine, seen, sent }, stored, byLabel(editedFields));
      const changed = (Object.keys(editedFields) as (keyof LeadDetails)[]).filter(
        (field) => stored[field] !== next[field],
      );
      if (changed.length === 0) return;
      if (!next.email && !next.phone) throw new Refusal('invalid', noWayToAnswer);
      for (const field of changed) {
        const text = `${editedFields[field]} changed from ${stored[field] ?? 'nothing'} to ${next[field] ?? 'nothing'}`;
        tx.create(MessageEntry, {
          message: lead,
          isNote: false,
          personId: actor.id,
          date: this.clock(),
          text,
        });
      }
      const { name: heading, ...contact } = next;
      Object.assign(lead, contact, { heading, emailKey: next.email?.toLowerCase() ?? null });
      await openSearchIndex(this.db).enqueue(tx, id);
    });
  }

  /** Moves the later of two leads into the thread of the earlier, and gives the earlier's id. A repeat does nothing. */
  merge(ids: readonly [number, number], actor: Actor): Promise<number> {
    return this.db.write(async (tx) => {
      await lockMessages(this.db, tx);
      const merged = await tx.findOne(ThreadKey, { key: ids.map((id) => `#${id}`), message: [...ids] });
      if (merged) return merged.message.id;
      if (ids[0] === ids[1]) throw new Refusal('invalid', 'A lead cannot be merged with itself.');
      const [a, b] = [await this.lockLead(tx, ids[0], actor), await this.lockLead(tx, ids[1], actor)];
      const [first, second] = (a.date.getTime() - b.date.getTime() || a.id - b.id) < 0 ? [a, b] : [b, a];
      await this.moveContents(tx, second, first);
      const needsReading = !second.isRead || (second.status === 'new' && first.folder === 'closed');
      if (needsReading) await setRead(tx, first, false, system, await this.deps.team.listColleagues(tx));
      const values = [first.valueCents, second.valueCents];
      combine(first, second);
      const dropped = values.find((cents) => cents && cents !== first.valueCents);
      const who = [second.heading, second.company, second.email, second.phone].filter(Boolean).join(', ');
      const text = `Merged with #${second.id}, from ${who}${dropped ? `. The other value was ${formatDollars(dropped / 100)}` : ''}`;
      tx.create(MessageEntry, {
        message: first,
        isNote: false,
        personId: actor.id,
        date: this.clock(),
        text,
      });
      await tx.nativeDelete(Message, { id: second.id });
      await openSearchIndex(this.db).remove(tx, [first.id, second.id]);
      return first.id;
    });
  }

  private async moveContents(tx: Tx, from: MessageRow, to: MessageRow): Promise<void> {
    const entryId = await tx.insert(ThreadEntry, {
      message: to,
      direction: 'in',
      date: from.date,
      text: from.subject ? `${from.subject}\n\n${from.body}` : from.body,
      address: from.email,
      cc: '',
      mailId: from.mailId,
      isAutomatic: false,
    });
    await tx.nativeUpdate(Attachment, { message: from, entryId: null }, { entryId });
    // An earlier move of either lead must not be undone on the merged one.
    await tx.nativeUpdate(MessageEntry, { message: [from, to] }, { undo: null });
    for (const table of ['attachment', 'message_entry', 'thread_entry', 'thread_key'])
      await tx.execute(`update ${table} set message_id = ? where message_id = ?`, [to.id, from.id], 'run');
    await tx.insert(ThreadKey, { key: `#${from.id}`, message: to });
    await this.deps.outbox.moveToMessage(tx, from.id, to.id);
  }

  private async lockLead(tx: Tx, id: number, actor: Actor): Promise<MessageRow> {
    await lockMessages(this.db, tx);
    const lead = await requireMessage(tx, id, actor);
    if (lead.kind !== 'enquiry') throw new Refusal('invalid', 'Only an inquiry can be edited or merged.');
    return lead;
  }
}
