import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import type { DescribedMail } from '../../platform/described-mail';
import { DiskFullError } from '../../platform/disk';
import { listFiles, type Arrival, type MailService, type Unreadable } from '../inbox/intake/mail.service';
import type { PrivacyService } from '../inbox/list/privacy.service';
import { noLimit, type AttachmentService } from '../inbox/message/attachment.service';
import type { FirmService } from '../inbox/people/firm.service';
import type { MessageWriter } from '../inbox/message/message-writer.service';
import type { AwaitedFileService } from '../inbox/thread/awaited-file.service';
import type { OutboxService } from '../outbox/outbox.service';
import type { RenderService } from '../posts/render/render.service';
import type { ImapFolder } from './imap-folder';
import { SeenMail, WaitingMail, type WaitingMailRow } from './mailbox.entity';
import type { Envelope } from './reading/envelope';
import { readMail } from './reading/read-mail';
import { isAboutTest } from './test-subject';

export interface Dependencies {
  readonly attachments: AttachmentService;
  readonly awaitedFiles: AwaitedFileService;
  readonly firm: FirmService;
  readonly mails: MailService;
  readonly outbox: OutboxService;
  readonly privacy: PrivacyService;
  readonly render: RenderService;
  readonly writer: MessageWriter;
}

/** Reads a mail, and gives it to the inbox. The transaction that stores it marks it as seen, so it is stored once. */
export class IntakeService {
  constructor(
    private readonly db: Database,
    private readonly publicUrl: string,
    private readonly deps: Dependencies,
  ) {}

  /** Throws if the mail could not be stored. The caller tries again, or gives up. */
  async take(folder: ImapFolder, envelope: Envelope, origin: Omit<Arrival, 'date'>): Promise<void> {
    const { attachments, awaitedFiles, mails, privacy } = this.deps;
    const { fingerprint, uid, size, date } = envelope;
    if (isAboutTest(envelope.subject)) return this.once(envelope, () => undefined);
    const whole = await this.read(folder, envelope);
    if (!whole) return;
    const mail = await privacy.leaveOutErased(whole, date);
    if (!mail) return this.once(envelope, () => undefined);
    const plan = await mails.plan(mail, { ...origin, date });
    // The inbox may get a copy of this mail too, which must not count as seen.
    if (origin.isSent && plan.decision.to === 'nowhere') return;
    try {
      await attachments.receive(plan.files, { sealer: plan.sealer, findProblem: noLimit }, (files) =>
        this.once(envelope, (tx) => mails.store(tx, plan, files)),
      );
    } catch (error) {
      if (!(error instanceof DiskFullError)) throw error;
      await this.once(envelope, async (tx) => {
        const place = await mails.store(tx, plan, []);
        if (!place) return;
        await awaitedFiles.announce(tx, place);
        await tx.insert(WaitingMail, { fingerprint, uid, size, isSent: origin.isSent, ...place });
      });
    }
  }

  /** Lists a mail that has failed again and again, so that someone reads it in the mailbox. */
  giveUp(envelope: Envelope, mail: Unreadable): Promise<void> {
    return this.once(envelope, (tx) => this.deps.mails.storeUnreadable(tx, envelope.date, mail));
  }

  /**
   * Adds the files of a mail that was stored without them. It throws as `take` does.
   * @param envelope is undefined if the folder no longer has the mail
   */
  async takeFiles(
    folder: ImapFolder,
    waiting: WaitingMailRow,
    envelope: Envelope | undefined,
  ): Promise<void> {
    const { attachments, awaitedFiles, writer } = this.deps;
    const place = await this.db.read((em) => awaitedFiles.locate(em, waiting));
    const mail = envelope && place && (await this.read(folder, envelope));
    if (!mail) return this.stopWaiting(waiting, (tx) => awaitedFiles.giveUp(tx, waiting));
    const incoming = listFiles(mail, waiting.entryId ? '' : mail.text, !place.isOnPage);
    try {
      await attachments.receive(
        incoming,
        { sealer: await writer.findSealer(place.messageId), findProblem: noLimit },
        (files) => this.stopWaiting(waiting, (tx) => awaitedFiles.deliver(tx, waiting, files)),
      );
    } catch (error) {
      if (!(error instanceof DiskFullError)) throw error;
    }
  }

  private async read(folder: ImapFolder, envelope: Envelope): Promise<DescribedMail | undefined> {
    const { firm, outbox, render } = this.deps;
    await firm.refresh();
    const { isMailbox } = await this.db.read((em) => firm.describe(em));
    const isOwnMark = (value: string): boolean => outbox.channels.isOwnMark(value);
    return readMail(folder, envelope, {
      isFirmMailbox: isMailbox,
      isOwnMark,
      publicUrl: this.publicUrl,
      render,
    });
  }

  /** Only the process that deletes the row does the work, so the files are added once. */
  private stopWaiting({ fingerprint }: WaitingMailRow, work: (tx: Tx) => Promise<void>): Promise<void> {
    return this.db.write(async (tx) => {
      if (await tx.nativeDelete(WaitingMail, { fingerprint })) await work(tx);
    });
  }

  private once({ fingerprint }: Envelope, store: (tx: Tx) => unknown): Promise<void> {
    return this.db.write(async (tx) => {
      await this.db.lock(tx, `mail ${fingerprint}`);
      if (await tx.count(SeenMail, { fingerprint })) return;
      await tx.insert(SeenMail, { fingerprint });
      await store(tx);
    });
  }
}
