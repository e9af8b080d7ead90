import { noWayToAnswer, type LeadDetails, type LeadEdit, type PhoneLead } from '@postern/contracts/inbox';
import type { Status } from '@postern/contracts/workflow';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import { system, type Actor } from '../../../platform/actor';
import type { Clock } from '../../../platform/clock';
import { Refusal } from '../../../platform/errors';
import { byLabel, mergeEdit } from '../../../platform/merge-edit';
import type { TeamService } from '../../auth/team.service';
import type { CopyService } from '../../copy/copy.service';
import type { OutboxService } from '../../outbox/outbox.service';
import { leadFieldLabels } from '../message/history-event';
import type { MessageRow } from '../message/inbox.entity';
import type { MessageWriter } from '../message/message-writer.service';
import type { OpenMessage } from '../message/open-message';
import { findRepeat, toFingerprint } from '../message/repeats';
import { ThreadKey } from '../message/thread.entity';
import { setRead } from '../message/unread';

interface Dependencies {
  readonly copy: CopyService;
  readonly outbox: OutboxService;
  readonly team: TeamService;
  readonly writer: MessageWriter;
}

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
      const row = await this.deps.writer.create(
        tx,
        {
          kind: 'enquiry',
          date,
          heading: name,
          body: message,
          ...contact,
          ...(channel === 'Phone'
            ? { status: 'replied', byPhone: true, firstReplyAt: date }
            : { status: 'new', source: channel }),
          fingerprint,
        },
        { files: [] },
      );
      await setRead(tx, row, true, actor, await this.deps.team.listColleagues(tx));
      return row.id;
    });
  }

  async edit({ id, seen, sent, ...mine }: LeadEdit, actor: Actor): Promise<void> {
    await this.deps.copy.requireService(mine.service ?? null);
    await this.db.write(async (tx) => {
      const lead = await this.openLead(tx, id, actor);
      const stored = toDetails(lead.row);
      const next = mergeEdit(`Message #${id}`, { mine, seen, sent }, stored, byLabel(leadFieldLabels));
      const changed = (Object.keys(leadFieldLabels) as (keyof LeadDetails)[]).filter(
        (field) => stored[field] !== next[field],
      );
      if (changed.length === 0) return;
      if (!next.email && !next.phone) throw new Refusal('invalid', noWayToAnswer);
      for (const field of changed) await lead.changeDetail(field, next[field]);
    });
  }

  /** Moves the later of two leads into the thread of the earlier, and gives the earlier's id. A repeat does nothing. */
  merge(ids: readonly [number, number], actor: Actor): Promise<number> {
    return this.db.write(async (tx) => {
      await this.deps.writer.lock(tx);
      const merged = await tx.findOne(ThreadKey, { key: ids.map((id) => `#${id}`), message: [...ids] });
      if (merged) return merged.message.id;
      if (ids[0] === ids[1]) throw new Refusal('invalid', 'A lead cannot be merged with itself.');
      const one = await this.openLead(tx, ids[0], actor);
      const other = await this.openLead(tx, ids[1], actor);
      const isOneEarlier =
        (one.row.date.getTime() - other.row.date.getTime() || one.row.id - other.row.id) < 0;
      return isOneEarlier ? this.mergeInto(one, other) : this.mergeInto(other, one);
    });
  }

  private async mergeInto(earlier: OpenMessage, later: OpenMessage): Promise<number> {
    const { tx, row: first } = earlier;
    const second = later.row;
    await this.deps.outbox.moveToMessage(tx, second.id, first.id);
    await earlier.absorb(later);
    const needsReading = !second.isRead || (second.status === 'new' && first.folder === 'closed');
    if (needsReading) await setRead(tx, first, false, system, await this.deps.team.listColleagues(tx));
    const values = [first.valueCents, second.valueCents];
    combine(first, second);
    const droppedCents = values.find((cents) => cents && cents !== first.valueCents) ?? null;
    await earlier.record({ type: 'merged', otherId: second.id, other: toDetails(second), droppedCents });
    return first.id;
  }

  private async openLead(tx: Tx, id: number, actor: Actor): Promise<OpenMessage> {
    const lead = await this.deps.writer.open(tx, id, actor);
    if (lead.row.kind !== 'enquiry') throw new Refusal('invalid', 'Only an inquiry can be edited or merged.');
    return lead;
  }
}
