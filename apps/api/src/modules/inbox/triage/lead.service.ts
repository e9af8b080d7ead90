import { noWayToAnswer, type LeadDetails, type LeadEdit, type PhoneLead } from '@postern/contracts/lead';
import type { Database } from '../../../db/database';
import type { Actor } from '../../../platform/actor';
import type { Clock } from '../../../platform/clock';
import { Refusal } from '../../../platform/errors';
import { byLabel, mergeEdit } from '../../../platform/merge-edit';
import type { TeamService } from '../../auth/team.service';
import type { CopyService } from '../../copy/copy.service';
import { changeAddress } from '../message/change-address';
import type { MessageWriter } from '../message/message-writer.service';
import { findRepeat, toFingerprint } from '../message/repeats';
import { setRead } from '../people/unread';
import { leadFieldLabels } from '../store/history-event';
import type { MessageRow } from '../store/inbox.entity';

interface Dependencies {
  readonly copy: CopyService;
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

/** Enters and edits leads. */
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
      const { row } = await this.deps.writer.create(
        tx,
        {
          kind: 'enquiry',
          date,
          heading: name,
          body: message,
          ...contact,
          ...(channel === 'Phone'
            ? { status: 'replied', byPhone: true, firstReplyAt: date, turn: 'them', turnMark: 'them' }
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
      const lead = await this.deps.writer.open(tx, id, actor);
      if (lead.row.kind !== 'enquiry')
        throw new Refusal('invalid', 'Only an inquiry can be edited or merged.');
      const stored = toDetails(lead.row);
      const next = mergeEdit(`Message #${id}`, { mine, seen, sent }, stored, byLabel(leadFieldLabels));
      const changed = (Object.keys(leadFieldLabels) as (keyof LeadDetails)[]).filter(
        (field) => stored[field] !== next[field],
      );
      if (changed.length === 0) return;
      if (!next.email && !next.phone) throw new Refusal('invalid', noWayToAnswer);
      for (const field of changed)
        await (field === 'email'
          ? changeAddress(lead, stored.email, next.email)
          : lead.changeDetail(field, next[field]));
    });
  }
}
