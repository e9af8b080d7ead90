import { decryptText, findKeyPairs } from '@postern/contracts/age';
import type { DueReports, SealingStatus } from '@postern/contracts/sealing';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import type { Actor } from '../../../platform/actor';
import { decryptStream } from '../../../platform/age-streams';
import { Refusal } from '../../../platform/errors';
import type { OutboxService } from '../../outbox/outbox.service';
import type { AttachmentService, IncomingFile } from '../message/attachment.service';
import { Seal, type SealRow } from '../message/case.entity';
import { MessageEntry, type MessageEntryRow, type MessageRow } from '../message/inbox.entity';
import type { MessageWriter } from '../message/message-writer.service';
import { Attachment, ThreadEntry, type AttachmentRow, type ThreadEntryRow } from '../message/thread.entity';
import { requireMessage } from '../message/visibility';
import type { SealService } from './seal.service';

interface Dependencies {
  readonly attachments: AttachmentService;
  readonly outbox: OutboxService;
  readonly seals: SealService;
  readonly writer: MessageWriter;
}

interface Parts {
  readonly message: MessageRow;
  readonly seal: SealRow | null;
  readonly notes: readonly MessageEntryRow[];
  readonly entries: readonly ThreadEntryRow[];
  readonly files: readonly AttachmentRow[];
}

const dueSql = `from message left join seal on seal.message_id = message.id
  where kind = 'report' and (seal.recipients is null or seal.recipients <> ? or seal.is_mixed)`;

/** The description differs if anything was added, removed or sealed anew. */
const describeParts = ({ seal, notes, entries, files }: Parts): string =>
  JSON.stringify([seal?.caseRecipient, ...[notes, entries, files].map((rows) => rows.map(({ id }) => id))]);

/** Seals earlier reports to the firm's present keys. A report changes in one transaction, so an old key or a new one always opens it. */
export class ResealService {
  constructor(
    private readonly db: Database,
    private readonly deps: Dependencies,
  ) {}

  async getStatus(): Promise<SealingStatus> {
    const recipients = [...(await this.deps.seals.listRecipients())];
    const [row] = await this.db.query<{ due: string | number; sealed: string | number }>(
      `select count(*) as due, count(seal.recipients) as sealed ${dueSql}`,
      [recipients.join(' ')],
      { isSlow: true },
    );
    const outdatedCount = Number(row?.sealed);
    return { recipients, outdatedCount, unsealedCount: Number(row?.due) - outdatedCount };
  }

  async listDue(afterId: number): Promise<DueReports> {
    return this.db.query<DueReports[number]>(
      `select message.id, seal.keys ${dueSql} and message.id > ? order by message.id limit 50`,
      [(await this.deps.seals.listRecipients()).join(' '), afterId],
      { isSlow: true },
    );
  }

  /** The report gets new keys of its own, so that a key which the firm has dropped opens nothing that comes later. */
  async reseal(id: number, reportKeys: string, actor: Actor): Promise<void> {
    const { attachments, seals, writer } = this.deps;
    const sealer = await seals.forNewReport();
    if (!sealer) throw new Refusal('invalid', 'Sealing is off. Add a key first.');
    const parts = await this.db.read((em) => this.load(em, id, actor));
    const { seal } = parts;
    if (seal?.recipients === sealer.seal.recipients && !seal.isMixed) return;
    const pairs = await findKeyPairs(reportKeys);
    if (
      seal &&
      pairs.map(({ recipient }) => recipient).join() !== [seal.caseRecipient, seal.noteRecipient].join()
    )
      throw new Refusal('invalid', 'These are not this report’s keys.');
    const identities = pairs.map(({ identity }) => identity);
    const reveal = (text: string): Promise<string> =>
      seal ? decryptText(text, identities) : Promise.resolve(text);

    const sealed = {
      sealer,
      body: await sealer.text(await reveal(parts.message.body)),
      location: await sealer.text(await reveal(parts.message.location ?? '')),
      entries: new Map<number, string>(),
      notes: new Map<number, string>(),
    };
    for (const entry of parts.entries)
      sealed.entries.set(entry.id, await sealer.text(await reveal(entry.text)));
    for (const note of parts.notes) sealed.notes.set(note.id, await sealer.note(await reveal(note.text)));
    async function* listFiles(): AsyncGenerator<IncomingFile> {
      for (const { fileId, name, size } of parts.files) {
        const bytes = attachments.read({ id: fileId, size });
        yield { name: await reveal(name), bytes: seal ? await decryptStream(bytes, identities) : bytes };
      }
    }
    await attachments.receive(listFiles(), { sealer, isSizeChecked: true }, (files) =>
      this.db.write(async (tx) => {
        const opened = await writer.open(tx, id, actor);
        await writer.confirmNewSeal(tx, sealer);
        if (describeParts(await this.load(tx, id, actor)) !== describeParts(parts))
          throw new Refusal('conflict', 'It changed while it was being sealed. Try again.');
        await opened.replaceSealed({ ...sealed, files });
      }),
    );
    await attachments.prune();
    await this.db.purgeDeletedRows();
  }

  private async load(tx: Tx, id: number, actor: Actor): Promise<Parts> {
    const message = await requireMessage(tx, id, actor);
    if (message.kind !== 'report') throw new Refusal('invalid', 'Only a report can be sealed.');
    if ((await this.deps.outbox.findUnsentReplies(tx, [id])).size > 0)
      throw new Refusal('conflict', 'A reply to it has not been mailed yet. Send or cancel that first.');
    const inOrder = { orderBy: { id: 'asc' } } as const;
    return {
      message,
      seal: await tx.findOne(Seal, { message }),
      notes: await tx.find(MessageEntry, { message, isNote: true }, inOrder),
      entries: await tx.find(ThreadEntry, { message }, inOrder),
      files: await tx.find(Attachment, { message }, inOrder),
    };
  }
}
