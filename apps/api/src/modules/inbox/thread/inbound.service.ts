import { findOwnWords } from '@postern/contracts/quoted-text';
import { system } from '../../../platform/actor';
import type { Clock } from '../../../platform/clock';
import type { TeamService } from '../../auth/team.service';
import type { OutboxService } from '../../outbox/outbox.service';
import {
  addressTo,
  addressToCover,
  buildThreadNotice,
  findCover,
  type Answer,
} from '../message/notifications';
import type { NewEntry, OpenMessage } from '../message/open-message';
import { findLastMail, markTurn } from '../people/turn';
import { setRead } from '../people/unread';

/** Two programs that answer each other could otherwise make a notification for each turn. */
const noticeEveryMs = 10 * 60_000;

/**
 * A mail that is fetched late, or after the clock was set back, is dated before a reply whose author never saw it. Only
 * someone who answered from their own mail program has seen it there.
 */
async function keepWaiting({ tx, row }: OpenMessage): Promise<void> {
  if (row.turn === 'us') return;
  const last = await findLastMail(tx, row.id);
  if (last?.direction !== 'out' || !last.reason) await markTurn(tx, row, 'us');
}

/** Adds what people outside the firm write later to a thread, and tells the firm. */
export class InboundService {
  constructor(
    private readonly clock: Clock,
    private readonly publicUrl: string,
    private readonly deps: { readonly outbox: OutboxService; readonly team: TeamService },
  ) {}

  /** Gives the entry's id, or undefined for a repeat. An automatic answer is kept, and changes nothing else. */
  async add(opened: OpenMessage, entry: NewEntry): Promise<number | undefined> {
    const entryId = await opened.addEntry(entry);
    const [from] = entry.from ?? [];
    const { kind, heading } = opened.row;
    const author = from?.name || from?.address || (kind === 'report' ? 'the reporter' : heading);
    if (!entryId || entry.isAutomatic) return entryId;
    await keepWaiting(opened);
    await this.alert(opened, { entryId, author, ownWords: findOwnWords(entry.text) });
    return entryId;
  }

  /** Makes the message unread for everyone, and tells its assignee and any cover, or else the firm, of an answer or a failed reply. */
  async alert({ tx, row }: OpenMessage, answer?: Answer): Promise<void> {
    const { outbox, team } = this.deps;
    const people = await team.listColleagues(tx);
    await setRead(tx, row, false, system, people);
    const dedupeKey = `${answer ? 'answer' : 'bounce'} ${row.id} ${Math.floor(this.clock().getTime() / noticeEveryMs)}`;
    await tx.flush();
    if (row.spamReason || row.kind === 'other' || (await outbox.wasQueued(tx, dedupeKey))) return;
    const assignee = people.find(({ id }) => id === row.assigneeId);
    const notice = buildThreadNotice(row, answer, this.publicUrl);
    outbox.enqueue(tx, addressTo(assignee, notice), dedupeKey);
    const cover = findCover(people, assignee, row.kind);
    if (cover) outbox.enqueue(tx, addressToCover(cover, { ...notice, webhook: undefined }));
  }
}
