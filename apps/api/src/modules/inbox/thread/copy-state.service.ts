import type { Tx } from '../../../db/tx';
import { system } from '../../../platform/actor';
import type { Clock } from '../../../platform/clock';
import type { CopyChange } from '../../listeners';
import type { MessageWriter } from '../message/message-writer.service';
import { formatReminderLabel } from '../message/notifications';
import type { OpenMessage } from '../message/open-message';
import { Participant, Party, ThreadEntry, type PartyRow } from '../message/thread.entity';
import { findLastMail, findMailState, markTurn, updateTurn } from '../message/turn';
import { findFirstReply } from '../triage/first-reply';
import type { InboundService } from './inbound.service';

/** Says what has just happened to a lead's replies. */
interface Occasion {
  /** This is who moves the lead to replied, even if they have left since. */
  readonly authorId?: number | null;
  readonly hasJustSent?: boolean;
  /** Some replies may have gone to this message. */
  readonly splitOffId?: number;
}

/** Keeps the state of each recipient's copy of a reply, and what follows from it for the lead. */
export class CopyStateService {
  constructor(
    private readonly clock: Clock,
    private readonly deps: { readonly inbound: InboundService; readonly writer: MessageWriter },
  ) {}

  /** The outbox calls this for each change. */
  async record(tx: Tx, { replyId, address, state, error }: CopyChange): Promise<void> {
    const opened = await this.deps.writer.openByEntry(tx, replyId, system);
    const party = await tx.findOne(Party, {
      entryId: replyId,
      emailKey: address.toLowerCase(),
      state: { $ne: null },
    });
    if (!opened || !party) return;
    // A bounce can arrive before the attempt that caused it is recorded.
    if (state === 'sent' && party.state === 'failed' && party.sentAt) return;
    await this.change(opened, party, state, error);
  }

  async change(
    opened: OpenMessage,
    party: PartyRow,
    state: CopyChange['state'],
    error: string | null,
  ): Promise<void> {
    const { tx, row } = opened;
    const hasFailed = state === 'failed' && party.state !== 'failed';
    Object.assign(party, { state, error, sentAt: state === 'sent' ? this.clock() : party.sentAt });
    await tx.flush();
    if (state === 'sent' || hasFailed)
      await tx.nativeUpdate(
        Participant,
        { message: row, emailKey: party.emailKey },
        { bounce: hasFailed ? error : null },
      );
    if (hasFailed) {
      const isLast = (await findLastMail(tx, row.id))?.id === party.entryId;
      if (isLast && findMailState(await tx.find(Party, { entryId: party.entryId })) === 'failed')
        await markTurn(tx, row, null);
      await this.deps.inbound.alert(opened);
    }
    const entry = await tx.findOne(ThreadEntry, { id: party.entryId ?? 0 });
    await this.settle(opened, { authorId: entry?.personId, hasJustSent: state === 'sent' });
  }

  /** A lead counts as answered only while one of its own people has a reply. */
  async settle(
    opened: OpenMessage,
    { authorId = null, hasJustSent, splitOffId = 0 }: Occasion,
  ): Promise<void> {
    const { tx, row } = opened;
    await updateTurn(tx, row);
    if (row.kind !== 'enquiry') return;
    const reachedAt = await findFirstReply(tx, row);
    const { firstReplyAt: countedAt } = row;
    const $or = [{ message: row.id, state: { $ne: 'sent' as const } }, { message: splitOffId }];
    const wasTakenBack = !!countedAt && (await tx.count(Party, { sentAt: countedAt, $or })) > 0;
    if (reachedAt) {
      if (!countedAt || wasTakenBack || reachedAt < countedAt) row.firstReplyAt = reachedAt;
      // A lead that someone has moved back to New stays there until its next reply.
      const isNextReply = hasJustSent && (await findLastMail(tx, row.id))?.direction === 'out';
      if (row.status === 'new' && (!countedAt || isNextReply)) await this.move(opened, 'replied', authorId);
    } else if (wasTakenBack && !row.wasQualified) {
      Object.assign(row, { firstReplyAt: null, wasReminded: false });
      if (row.status === 'replied') await this.move(opened, 'new', null);
    }
  }

  private async move(
    { tx, row }: OpenMessage,
    to: 'new' | 'replied',
    personId: number | null,
  ): Promise<void> {
    await tx.flush();
    const opened = await this.deps.writer.open(tx, row.id, { ...system, id: personId });
    const event = { type: 'moved', from: row.status, to } as const;
    row.status = to;
    await opened.record(event);
    await opened.context.outbox.dismissUndelivered(tx, {
      messageId: row.id,
      label: formatReminderLabel(row.id),
    });
  }
}
