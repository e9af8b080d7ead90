import { maxLength } from '@postern/contracts/limits';
import { truncate } from '@postern/contracts/text';
import type { Database } from '../../db/database';
import type { RevocationRow } from '../../db/revocations';
import type { Tx } from '../../db/tx';
import type { DescribedMail } from '../../platform/described-mail';
import { DiskFullError } from '../../platform/disk';
import { quoteReply } from '../../platform/notification';
import type { SubmissionService } from '../inbox/intake/submission.service';
import type { PrivacyService } from '../inbox/list/privacy.service';
import type { AttachmentService, IncomingFile, ReceivedFile } from '../inbox/message/attachment.service';
import type { MessageWriter } from '../inbox/message/message-writer.service';
import type { AwaitedFileService } from '../inbox/thread/awaited-file.service';
import { isAboutReport, type InboundService } from '../inbox/thread/inbound.service';
import type { ImapFolder } from './imap-folder';
import { SeenMail, SkippedMail, WaitingMail, type WaitingMailRow } from './mailbox.entity';
import type { Envelope } from './reading/envelope';
import { readMail } from './reading/read-mail';
import type { Reader } from './reading/reader';

const causes: Readonly<Record<Exclude<DescribedMail['kind'], 'personal' | 'own'>, string>> = {
  'delivery report': 'It is a delivery report that changes no reply.',
  newsletter: 'It is a newsletter, or came through a mailing list.',
  'automatic reply': 'It is automatic mail.',
  notice: 'It is automatic mail.',
};

export interface Dependencies {
  readonly inbound: InboundService;
  readonly attachments: AttachmentService;
  readonly awaitedFiles: AwaitedFileService;
  readonly privacy: PrivacyService;
  readonly submissions: SubmissionService;
  readonly writer: MessageWriter;
}

interface Origin {
  readonly isSent: boolean;
  /** This is when Postern first connected to the mailbox. */
  readonly firstConnectedAt: Date;
}

interface Unreadable {
  readonly sender: string;
  readonly subject: string;
  readonly cause: string;
}

/** Adds to a mail's text what its message has no other place for. */
function addCc({ text, cc }: DescribedMail): string {
  return cc.length > 0 ? `${text}\n\n[Cc: ${cc.map(({ address }) => address).join(', ')}]` : text;
}

/** @param firstText is the mail's text if it begins a message, and else empty */
function* listFiles({ files }: DescribedMail, firstText: string): Generator<IncomingFile> {
  for (const file of files) yield { name: file.name, bytes: file.read() };
  // A first message has the form's limit, because every list and search reads it. The rest is never dropped.
  if (truncate(firstText, maxLength.message) !== firstText)
    yield { name: 'whole-text.txt', bytes: [Buffer.from(firstText)] };
}

/** Decides what a mail is, and stores it. The transaction that does so marks it as seen, so it is stored once. */
export class IntakeService {
  constructor(
    private readonly db: Database,
    private readonly deps: Dependencies,
    private readonly reader: Reader,
  ) {}

  /** Throws if the mail could not be stored. The caller tries again, or gives up. */
  async take(folder: ImapFolder, envelope: Envelope, { isSent }: Origin): Promise<void> {
    if (isSent) return;
    const mail = await readMail(folder, envelope, this.reader);
    if (mail) await this.sort(envelope, mail);
  }

  /** Lists a mail that has failed again and again, so that someone reads it in the mailbox. */
  giveUp(envelope: Envelope, { sender, subject, cause }: Unreadable): Promise<void> {
    return this.once(envelope, (tx) =>
      this.listAsSkipped(tx, { ...envelope, address: sender, subject }, cause, true),
    );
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
    try {
      const mail = envelope && (await readMail(folder, envelope, this.reader));
      if (mail) return await this.fetchFiles(waiting, mail);
    } catch (error) {
      if (error instanceof DiskFullError) return;
      throw error;
    }
    await this.stopWaiting(waiting, (tx) => this.deps.awaitedFiles.giveUp(tx, waiting));
  }

  /** Deletes from restored data the skipped mail of people who were erased since. */
  async eraseAgain(revocations: readonly RevocationRow[]): Promise<string[]> {
    const rows = await this.db.query<{ sender: string }>('select distinct sender from skipped_mail');
    const sender = await this.deps.privacy.pickErased(
      rows.map((row) => row.sender),
      revocations,
    );
    const count = await this.db.write((tx) => tx.nativeDelete(SkippedMail, { sender }));
    return count > 0 ? [`Erased on request: ${count} of the mails that made no inquiry.`] : [];
  }

  private async sort(listed: Envelope, described: DescribedMail): Promise<void> {
    const { inbound, attachments, awaitedFiles, privacy, submissions, writer } = this.deps;
    const { kind, references, files: parts, from, subject, mailId, report } = described;
    const address = described.replyTo ?? from?.address ?? '';
    const name = from?.name || address;
    const cc = described.cc.map((person) => person.address).slice(0, 10);
    const envelope = { ...listed, address, subject, mailId };
    const { uid, date } = envelope;
    let { text } = described;
    const listClues = (): string => [...references, subject, text].join('\n');
    const refuse = (cause: string, isProblem = true): Promise<void> =>
      this.once(envelope, (tx) => this.listAsSkipped(tx, envelope, cause, isProblem, listClues()));
    const wasErased = mailId && (await this.db.read((em) => privacy.wasMailErased(em, mailId)));
    if (kind === 'own' || wasErased) return this.once(envelope, () => undefined);
    if (report) {
      const { quoted, failures } = report;
      const [failure] = failures;
      const sender = failure?.address ? ` from ${failure.address}` : '';
      const cause = failure && quoteReply(`It came back${sender}: ${failure.cause}`);
      return this.once(envelope, async (tx) => {
        if (!cause || !(await inbound.markBounced(tx, quoted, cause)))
          this.listAsSkipped(tx, envelope, causes['delivery report'], false, quoted);
      });
    }

    const clues = { text: listClues(), address, references };
    const messageId = await this.db.read((em) => inbound.findMessageId(em, clues));
    if (messageId === undefined && kind !== 'personal') return refuse(causes[kind], false);
    if (messageId === undefined && isAboutReport(clues.text))
      return refuse('It answers a report that was deleted.');
    if (!address) return refuse('It has no sender to answer to.');
    if (!text && !subject && parts.length === 0) return refuse('It is empty.');

    if (messageId === undefined) text = addCc(described);
    const sealer = await this.db.read((em) => writer.findSealer(em, messageId));
    /** Says whether the mail was stored. */
    const store = async (tx: Tx, files: readonly ReceivedFile[]): Promise<boolean> => {
      const mail = { date, address, mailId, files };
      if (messageId === undefined) {
        const opening = truncate(text, maxLength.message) || subject;
        await submissions.submitMail(tx, {
          ...mail,
          name,
          subject,
          text: opening,
          isFlagged: described.isFlaggedAsSpam,
        });
        return true;
      }
      const wasAdded = await inbound.add(tx, messageId, {
        ...mail,
        text,
        cc,
        isAutomatic: kind === 'automatic reply' || kind === 'notice',
      });
      if (!wasAdded)
        this.listAsSkipped(tx, envelope, 'Its message was deleted or merged just then.', true, clues.text);
      return wasAdded;
    };
    const incoming = listFiles(described, messageId === undefined ? text : '');
    try {
      await attachments.receive(incoming, { sealer, isSizeChecked: true }, (files) =>
        this.once(envelope, (tx) => store(tx, files)),
      );
    } catch (error) {
      if (!(error instanceof DiskFullError)) throw error;
      await this.once(envelope, async (tx) => {
        if (!(await store(tx, []))) return;
        const place = await awaitedFiles.announce(tx, envelope, messageId);
        await tx.insert(WaitingMail, {
          fingerprint: envelope.fingerprint,
          uid,
          size: envelope.size,
          ...place,
        });
      });
    }
  }

  private async fetchFiles(waiting: WaitingMailRow, mail: DescribedMail): Promise<void> {
    const { attachments, awaitedFiles, writer } = this.deps;
    const place = await this.db.read((em) => awaitedFiles.locate(em, waiting));
    const sealer = await this.db.read((em) => writer.findSealer(em, place?.messageId));
    const incoming = place ? listFiles(mail, waiting.entryId ? '' : addCc(mail)) : [];
    await attachments.receive(incoming, { sealer, isSizeChecked: true }, (files) =>
      this.stopWaiting(waiting, (tx) => awaitedFiles.deliver(tx, waiting, files)),
    );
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

  private listAsSkipped(
    tx: Tx,
    { date, address, subject }: Envelope,
    cause: string,
    isProblem = false,
    clues = subject,
  ): void {
    tx.create(SkippedMail, {
      date,
      sender: address.toLowerCase(),
      subject,
      cause,
      isProblem,
      isAboutReport: isAboutReport(clues),
    });
  }
}
