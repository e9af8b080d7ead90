import { setTimeout as sleep } from 'node:timers/promises';
import { mailTestLabels, type MailTestStep, type MailTestStepName } from '@postern/contracts/mail-test';
import { unlessPlaceholder } from '@postern/contracts/mailto';
import { addMilliseconds, type Clock } from '../../platform/clock';
import type { Config, MailSettings } from '../../platform/config';
import { Refusal } from '../../platform/errors';
import { TokenError } from '../../platform/token-error';
import type { CopyService } from '../copy/copy.service';
import type { MailTokenService } from '../outbox/mail-token.service';
import type { OutboxService } from '../outbox/outbox.service';
import type { InterviewService } from '../setup/interview.service';
import { ImapFolder, MailboxError } from './imap-folder';
import type { MailboxService } from './mailbox.service';
import { dropTags } from './reading/subject';
import { createTestSubject } from './test-subject';

/** nginx waits a minute for an answer, so the whole test takes less. */
const limitMs = 55_000;
const sendingLimitMs = 20_000;
const pollMs = 1000;
/** The first look at the folder covers this many of its newest mails. */
const newestCount = 50;

export interface Dependencies {
  readonly copy: CopyService;
  readonly interview: InterviewService;
  readonly mailTokens: MailTokenService;
  readonly outbox: OutboxService;
}

/** A step that has not run is left out of this, and so counts as skipped. */
type Results = Partial<Record<MailTestStepName, Pick<MailTestStep, 'state' | 'problem'>>>;

interface SentMail {
  readonly to: string;
  readonly subject: string;
}

const passed = { state: 'passed' } as const;
const failed = (problem: string): Results['send'] => ({ state: 'failed', problem });
const skipped = (problem: string): Results['send'] => ({ state: 'skipped', problem });

/** Sends a mail to the address that replies ask for their answers at, and looks for it in the folder that is read. */
export class MailTestService {
  private running: { readonly settings: string; readonly steps: Promise<MailTestStep[]> } | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly mailbox: MailboxService,
    private readonly deps: Dependencies,
  ) {}

  /** A second call joins the test that is under way, unless the settings have changed. */
  test(): Promise<MailTestStep[]> {
    const { mail, imapUrl, mailOAuth } = this.config;
    const settings = JSON.stringify([mail, imapUrl, mailOAuth]);
    if (this.running?.settings === settings) return this.running.steps;
    const steps = this.runSteps().finally(() => {
      if (this.running?.steps === steps) this.running = undefined;
    });
    this.running = { settings, steps };
    return steps;
  }

  private async runSteps(): Promise<MailTestStep[]> {
    const { mail, imapUrl, extraCaFile } = this.config;
    if (!mail && !imapUrl) throw new Refusal('invalid', 'Set up mail first.');
    const imapTokens = this.deps.mailTokens.findSource(imapUrl);
    const tokens = imapTokens ?? this.deps.mailTokens.findSource(mail?.url);
    const endsAt = addMilliseconds(this.clock(), limitMs);
    const results: Results = {};
    if (!mail)
      results['smtp-connect'] = skipped(
        'No outgoing server is set up, so Postern sends no reply and no notification by mail.',
      );
    if (!imapUrl)
      results['imap-connect'] = skipped(
        'No incoming server is set up, so nothing was read back. Answers to your replies and new mail will stay in your mailbox, and Postern will not show them or any bounce.',
      );
    try {
      // A token that is still good would hide a secret that has expired since.
      if (tokens) results.token = await tokens.renew().then(() => passed);
      const sent = mail && (await this.send(mail, results));
      if (imapUrl) await this.read(new ImapFolder(imapUrl, extraCaFile, imapTokens), sent, endsAt, results);
    } catch (error) {
      if (!(error instanceof TokenError)) throw error;
      results.token = failed(error.message);
    }
    return (Object.keys(mailTestLabels) as MailTestStepName[])
      .filter((step) => step !== 'token' || tokens)
      .map((step) => ({ step, label: mailTestLabels[step], state: 'skipped', ...results[step] }));
  }

  private async send(settings: MailSettings, results: Results): Promise<SentMail | undefined> {
    const { outbox } = this.deps;
    const signal = AbortSignal.timeout(sendingLimitMs);
    const refusal = await outbox.channels.findMailProblem(signal);
    results['smtp-connect'] = passed;
    if (refusal) {
      results[refusal.details.isLoginRefused ? 'smtp-sign-in' : 'smtp-connect'] = failed(refusal.message);
      return undefined;
    }
    results['smtp-sign-in'] = passed;
    const to = (await this.findContactAddress()) ?? settings.from.address;
    const sent = { to, subject: createTestSubject() };
    const text = `This is a test from ${this.config.site.publicUrl}. You can delete it.`;
    // The notifications' address gets a mail of its own, which cannot be taken for the one that must come back.
    const notice = { to: settings.to, subject: createTestSubject() };
    for (const mail of to.toLowerCase() === settings.to.toLowerCase() ? [sent] : [sent, notice]) {
      const problem = await outbox.channels.sendTestMail({ ...mail, text }, signal);
      results.send = problem ? failed(`The mail to ${mail.to} was not sent. ${problem}`) : passed;
      if (problem) return undefined;
    }
    return sent;
  }

  /** A new firm tests its mail before it first publishes, when its address is still an answer of the interview, or a draft. */
  private async findContactAddress(): Promise<string | null> {
    const { copy, interview } = this.deps;
    return (
      unlessPlaceholder((await copy.read()).brand.contactEmail) ??
      unlessPlaceholder((await interview.preview()).brand.contactEmail) ??
      unlessPlaceholder((await copy.readDrafts()).brand.contactEmail)
    );
  }

  private async read(
    folder: ImapFolder,
    sent: SentMail | undefined,
    endsAt: Date,
    results: Results,
  ): Promise<void> {
    const timeout = AbortSignal.timeout(Math.max(endsAt.getTime() - this.clock().getTime(), 0));
    timeout.addEventListener('abort', () => folder.close());
    let step: MailTestStepName = 'imap-connect';
    try {
      await folder.signIn();
      Object.assign(results, { 'imap-connect': passed, 'imap-sign-in': passed });
      step = 'folder';
      await folder.examine();
      results.folder = passed;
      this.mailbox.endPause();
      if (!sent) return;
      step = 'find';
      results.find = (await this.find(folder, sent, endsAt, timeout))
        ? passed
        : failed(
            `The mail to ${sent.to} has not reached the folder ${folder.path}, and answers to your replies go to that address. See that it leads to this mailbox, and look in its spam folder. If the mail was only slow, test again.`,
          );
    } catch (error) {
      if (!(error instanceof MailboxError)) throw error;
      if (error.isLoginRefused) results['imap-connect'] = passed;
      results[error.isLoginRefused ? 'imap-sign-in' : step] = failed(error.message);
    } finally {
      folder.close();
    }
  }

  /** Providers rewrite Message-IDs, so the subject identifies the mail. A bounce puts other words before it. */
  private async find(
    folder: ImapFolder,
    { subject }: SentMail,
    endsAt: Date,
    timeout: AbortSignal,
  ): Promise<boolean> {
    let firstUid: number | undefined;
    while (!timeout.aborted) {
      const { nextUid } = await folder.examine();
      const uids = await folder.listUids(firstUid ?? Math.max(nextUid - newestCount, 1), nextUid - 1);
      const mails = await folder.list(uids);
      if (mails.some(({ envelope }) => dropTags(envelope?.subject ?? '').startsWith(subject))) return true;
      firstUid = nextUid;
      // The last look must be over before the time is.
      if (addMilliseconds(this.clock(), 4 * pollMs) > endsAt) break;
      await sleep(pollMs);
    }
    return false;
  }
}
