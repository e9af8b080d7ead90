import type { Tx } from '../../../db/tx';
import { system } from '../../../platform/actor';
import type { Clock } from '../../../platform/clock';
import type { TeamService } from '../../auth/team.service';
import type { OutboxService } from '../../outbox/outbox.service';
import { Message, type MessageRow } from '../message/inbox.entity';
import type { MessageWriter } from '../message/message-writer.service';
import { addressTo, buildThreadNotice } from '../message/notifications';
import type { NewEntry } from '../message/open-message';
import { ThreadEntry, ThreadKey } from '../message/thread.entity';
import { setRead } from '../message/unread';
import { findThreadKeys } from './thread-mail';

/** A report's key starts with sec-, so that mail about one is known for that even after it was deleted. */
export function isAboutReport(text: string): boolean {
  return findThreadKeys(text).some((key) => key.startsWith('sec-'));
}

/** Two programs that answer each other could otherwise make a notification for each turn. */
const noticeEveryMs = 10 * 60_000;

interface Dependencies {
  readonly outbox: OutboxService;
  readonly team: TeamService;
  readonly writer: MessageWriter;
}

/** What a mail says about its thread. */
interface Clues {
  /** The headers, the subject and the text. */
  readonly text: string;
  readonly address: string;
  readonly references: readonly string[];
}

/** Adds what a sender writes later to their message's thread. */
export class InboundService {
  constructor(
    private readonly clock: Clock,
    private readonly publicUrl: string,
    private readonly deps: Dependencies,
  ) {}

  /** A thread takes a mail that has its key, or one in which its sender refers to a mail of their own. */
  async findMessageId(tx: Tx, { text, address, references }: Clues): Promise<number | undefined> {
    const keys = findThreadKeys(text);
    const known = await tx.find(ThreadKey, { key: keys });
    const [first] = known.sort((a, b) => keys.indexOf(a.key) - keys.indexOf(b.key));
    if (first) return first.message.id;
    if (references.length === 0) return undefined;
    const mailId = [...references];
    const opening = await tx.findOne(Message, { emailKey: address.toLowerCase(), mailId });
    return (opening ?? (await tx.findOne(ThreadEntry, { direction: 'in', address, mailId }))?.message)?.id;
  }

  /** Says whether the message still exists. An automatic answer is kept, and changes nothing else. */
  async add(tx: Tx, messageId: number, entry: Omit<NewEntry, 'direction'>): Promise<boolean> {
    const [opened] = await this.deps.writer.openAll(tx, { id: messageId }, system);
    const entryId = await opened?.addEntry({ ...entry, direction: 'in' });
    if (opened && entryId && !entry.isAutomatic) await this.alert(tx, opened.row, 'answer');
    return opened !== undefined;
  }

  /** Marks the reply that a bounce quotes as failed, and says whether there was one. */
  async markBounced(tx: Tx, quoted: string, cause: string): Promise<boolean> {
    const clues = { text: quoted, address: '', references: [] };
    const opened = await this.deps.writer.openFound(tx, () => this.findMessageId(tx, clues), system);
    if (!opened) return false;
    const newestFirst = { orderBy: { id: 'desc' }, limit: 100 } as const;
    const replies = await tx.find(ThreadEntry, { message: opened.row, direction: 'out' }, newestFirst);
    // If a provider has replaced the reply's Message-ID, the newest reply is taken to be the one.
    const ownId = /^message-id:\s*(<(?:ref|sec)-[^<>]+>)/im.exec(quoted)?.[1];
    const reply = replies.find(({ mailId }) => ownId === undefined || mailId === ownId);
    if (!reply) return false;
    reply.bounce = cause;
    await this.alert(tx, opened.row, 'bounce');
    return true;
  }

  /** Makes the message unread for everyone, and tells its assignee or the firm. */
  private async alert(tx: Tx, message: MessageRow, event: 'answer' | 'bounce'): Promise<void> {
    const { outbox, team } = this.deps;
    const people = await team.listColleagues(tx);
    await setRead(tx, message, false, system, people);
    const dedupeKey = `${event} ${message.id} ${Math.floor(this.clock().getTime() / noticeEveryMs)}`;
    if (message.spamReason || (await outbox.wasQueued(tx, dedupeKey))) return;
    const assignee = people.find(({ id }) => id === message.assigneeId);
    outbox.enqueue(tx, addressTo(assignee, buildThreadNotice(event, message, this.publicUrl)), dedupeKey);
  }
}
