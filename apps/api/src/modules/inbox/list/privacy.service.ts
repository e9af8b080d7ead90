import { formatMessageCount, type PrivacyLookup } from '@postern/contracts/inbox';
import type { Database } from '../../../db/database';
import type { RevocationRow } from '../../../db/revocations';
import type { Tx } from '../../../db/tx';
import { system, type Actor } from '../../../platform/actor';
import type { Clock } from '../../../platform/clock';
import { sha256 } from '../../../platform/secrets';
import type { ActivityService } from '../../activity/activity.service';
import type { TeamService } from '../../auth/team.service';
import type { ListListeners } from '../../listeners';
import type { OutboxService } from '../../outbox/outbox.service';
import type { AttachmentService } from '../message/attachment.service';
import { inBatches } from '../message/in-batches';
import { Message } from '../message/inbox.entity';
import { loadMessageDetails, toExportedMessage } from '../message/message-mappers';
import type { MessageWriter } from '../message/message-writer.service';
import {
  erasedAddresses,
  erasedMails,
  erasedMessages,
  hashAddress,
  identifyMessage,
} from '../message/revocation-kinds';
import { ThreadEntry } from '../message/thread.entity';
import { findMentions } from './mentions';

/** Exports or erases everything that is stored about one email address, and deletes messages. */
export class PrivacyService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly activity: ActivityService,
    private readonly outbox: OutboxService,
    private readonly team: TeamService,
    private readonly attachments: AttachmentService,
    private readonly writer: MessageWriter,
    private readonly listListeners: ListListeners,
  ) {}

  async count(email: string): Promise<number> {
    return (await this.findIds(email)).length + (await this.findAnswers(email)).length;
  }

  async lookUp(email: string): Promise<PrivacyLookup> {
    return {
      count: await this.count(email),
      mentions: await findMentions(this.db, email, await this.db.read((em) => this.team.listColleagues(em))),
    };
  }

  /** Returns the text of a JSON file with the person's messages and the notifications about them. */
  async export(email: string, actor: Actor): Promise<string> {
    const team = await this.db.read((em) => this.team.listColleagues(em));
    const messages: object[] = [];
    const notifications: object[] = [];
    for await (const ids of inBatches(await this.findIds(email))) {
      const [details, deliveries] = await this.db.read(
        async (em) =>
          [
            await loadMessageDetails(
              em,
              await em.find(Message, ids, { orderBy: { id: 'asc' } }),
              team,
              this.outbox,
            ),
            await this.outbox.exportForMessages(em, ids),
          ] as const,
      );
      messages.push(...details.map((message) => toExportedMessage(message, team)));
      notifications.push(...deliveries);
    }
    await this.db.write((tx) =>
      Promise.resolve(
        this.activity.record(tx, 'Exported one person’s data', formatMessageCount(messages.length), actor),
      ),
    );
    return JSON.stringify(
      { email, messages, answers: await this.findAnswers(email), notifications },
      null,
      2,
    );
  }

  /** Returns the number of messages that were erased. */
  async erase(email: string, actor: Actor): Promise<number> {
    await this.recordErasure(email);
    return this.deleteAllOf(email, actor);
  }

  /** Gives those of the addresses that these revocations erase. */
  async pickErased(emails: readonly string[], revocations: readonly RevocationRow[]): Promise<string[]> {
    const firm = await this.db.read((em) => this.team.identifyFirm(em));
    const hashes = erasedAddresses.pick(revocations);
    return emails.filter((email) => hashes.has(hashAddress(firm, email)));
  }

  wasMailErased(tx: Tx, mailId: string): Promise<boolean> {
    return erasedMails.has(tx, sha256(mailId));
  }

  /** Does the work of an erasure that is already recorded. */
  async deleteAllOf(email: string, actor: Actor): Promise<number> {
    for (const erase of this.listListeners('addressErased')) await erase(email.toLowerCase());
    const answers = await this.findAnswers(email);
    for (const { id } of answers) {
      await this.db.write(async (tx) => {
        const findId = async (): Promise<number | undefined> =>
          (await tx.findOne(ThreadEntry, { id }))?.message.id;
        await (await this.writer.openFound(tx, findId, system))?.eraseEntry(id);
      });
    }
    return (
      answers.length +
      (await this.deleteMessages(await this.findIds(email), 'Erased one person’s data', actor))
    );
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
        await this.writer.lock(tx);
        const chosen = (await choose?.(tx, batch)) ?? batch;
        const total = count + (await this.writer.deleteAll(tx, chosen));
        await this.outbox.deleteForMessages(tx, chosen);
        if (total > 0 && batch.at(-1) === ids.at(-1)) {
          this.activity.record(
            tx,
            action,
            ids.length === 1 ? `Message #${ids[0]}` : formatMessageCount(total),
            actor,
          );
        }
        return total;
      });
    }
    await this.attachments.prune();
    // Deleted text would otherwise stay readable in SQLite's write-ahead log.
    await this.db.purgeDeletedRows();
    return count;
  }

  /** The record holds hashes and ids, by which a restore finds the person in an earlier backup. */
  private async recordErasure(email: string): Promise<void> {
    const now = this.clock();
    const recordMails = async (tx: Tx, mails: readonly { mailId?: string | null }[]): Promise<void> => {
      for (const { mailId } of mails) if (mailId) await erasedMails.record(tx, sha256(mailId), true, now);
    };
    await this.db.write(async (tx) =>
      erasedAddresses.record(tx, hashAddress(await this.team.identifyFirm(tx), email), now.getTime(), now),
    );
    for await (const ids of inBatches(await this.findIds(email))) {
      await this.db.write(async (tx) => {
        const messages = await tx.find(Message, ids, { fields: ['date', 'mailId'] });
        for (const message of messages) await erasedMessages.record(tx, identifyMessage(message), true, now);
        await recordMails(tx, messages);
        await recordMails(tx, await tx.find(ThreadEntry, { message: ids }, { fields: ['mailId'] }));
      });
    }
    for await (const ids of inBatches((await this.findAnswers(email)).map(({ id }) => id)))
      await this.db.write(async (tx) =>
        recordMails(tx, await tx.find(ThreadEntry, ids, { fields: ['mailId'] })),
      );
  }

  /** Finds what the address wrote in other people's threads, as a colleague in Cc or in a lead that was merged. */
  private findAnswers(email: string): Promise<{ id: number; messageId: number; text: string }[]> {
    return this.db.query(
      `select entry.id, message_id as "messageId", text from thread_entry entry join message on message.id = message_id
       where direction = 'in' and lower(address) = lower(?) and coalesce(email_key, '') <> ? order by entry.id`,
      [email, email.toLowerCase()],
      { isSlow: true },
    );
  }

  private async findIds(email: string): Promise<number[]> {
    const rows = await this.db.query<{ id: number }>(
      'select id from message where email_key = ? order by id',
      [email.toLowerCase()],
    );
    return rows.map(({ id }) => id);
  }
}
