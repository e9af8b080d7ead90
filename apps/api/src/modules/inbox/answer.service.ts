import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { system } from '../../platform/actor';
import type { Clock } from '../../platform/clock';
import type { TeamService } from '../auth/team.service';
import type { OutboxService } from '../outbox/outbox.service';
import type { AttachmentService, ReceivedFile } from './attachment.service';
import { Message, type MessageRow } from './inbox.entity';
import { addressTo, buildThreadNotice } from './notifications';
import type { Sealer, SealService } from './seal.service';
import { openSearchIndex } from './search-index';
import { hasRepeatedEntry, lockMessages } from './store-message';
import { findThreadKeys } from './thread-mail';
import { ThreadEntry, ThreadKey } from './thread.entity';
import { setRead } from './unread';

/** A report's key starts with sec-, so that mail about one is known for that even after it was deleted. */
export function isAboutReport(text: string): boolean {
  return findThreadKeys(text).some((key) => key.startsWith('sec-'));
}

/** Two programs that answer each other could otherwise make a notification for each turn. */
const noticeEveryMs = 10 * 60_000;

interface Dependencies {
  readonly attachments: AttachmentService;
  readonly outbox: OutboxService;
  readonly seals: SealService;
  readonly team: TeamService;
}

export interface Answer {
  readonly date: Date;
  readonly text: string;
  readonly files: readonly ReceivedFile[];
  readonly address?: string;
  readonly cc?: readonly string[];
  readonly mailId?: string;
  readonly isAutomatic?: boolean;
  readonly fingerprint?: string | null;
}

/** What a mail says about its thread. */
interface Clues {
  /** The headers, the subject and the text. */
  readonly text: string;
  readonly address: string;
  readonly references: readonly string[];
}

/** Adds what a sender writes later to their message's thread. */
export class AnswerService {
  constructor(
    private readonly db: Database,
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
  async add(
    tx: Tx,
    messageId: number,
    { files, cc = [], isAutomatic = false, ...answer }: Answer,
    sealer: Sealer | undefined,
  ): Promise<boolean> {
    await lockMessages(this.db, tx);
    const message = await tx.findOne(Message, { id: messageId });
    if (!message) return false;
    if (await hasRepeatedEntry(tx, message, answer.fingerprint)) return true;
    await this.deps.seals.confirmForMessage(tx, messageId, sealer);
    const entryId = await tx.insert(ThreadEntry, {
      message,
      direction: 'in',
      cc: cc.join(' '),
      isAutomatic,
      ...answer,
      text: (await sealer?.text(answer.text)) ?? answer.text,
    });
    await this.deps.attachments.attach(tx, message, files, entryId);
    await openSearchIndex(this.db).enqueue(tx, messageId);
    if (!isAutomatic) await this.alert(tx, message, 'answer');
    return true;
  }

  /** Marks the reply that a bounce quotes as failed, and says whether there was one. */
  async markBounced(tx: Tx, quoted: string, cause: string): Promise<boolean> {
    await lockMessages(this.db, tx);
    const messageId = await this.findMessageId(tx, { text: quoted, address: '', references: [] });
    const replies = await tx.find(
      ThreadEntry,
      { message: messageId ?? 0, direction: 'out' },
      { populate: ['message'], orderBy: { id: 'desc' }, limit: 100 },
    );
    // If a provider has replaced the reply's Message-ID, the newest reply is taken to be the one.
    const ownId = /^message-id:\s*(<(?:ref|sec)-[^<>]+>)/im.exec(quoted)?.[1];
    const reply = replies.find(({ mailId }) => ownId === undefined || mailId === ownId);
    if (!reply) return false;
    reply.bounce = cause;
    await this.alert(tx, reply.message, 'bounce');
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
