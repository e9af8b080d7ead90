import type { Tx } from '../../../db/tx';
import { system } from '../../../platform/actor';
import type { Clock } from '../../../platform/clock';
import type { CopyChange } from '../../listeners';
import type { MessageWriter } from '../message/message-writer.service';
import type { OpenMessage } from '../message/open-message';
import { findLastMail, findMailState, markTurn } from '../people/turn';
import { Participant, Party, ThreadEntry, type PartyRow } from '../store/thread.entity';
import { settleLead } from '../triage/settle-lead';
import type { InboundService } from './inbound.service';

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
    await settleLead(opened, { authorId: entry?.personId, hasJustSent: state === 'sent' });
  }
}
