import type { Tx } from '../../../db/tx';
import { system } from '../../../platform/actor';
import type { Clock } from '../../../platform/clock';
import type { DeliveryReport, DescribedMail } from '../../../platform/described-mail';
import { namesReportNotice, quoteReply } from '../../../platform/notification';
import type { OutboxService } from '../../outbox/outbox.service';
import type { MessageWriter } from '../message/message-writer.service';
import { findThreadKeys } from '../message/subjects';
import { newestFirst } from '../people/turn';
import { Message } from '../store/inbox.entity';
import {
  Participant,
  Party,
  ThreadEntry,
  ThreadKey,
  type PartyRow,
  type ThreadEntryRow,
} from '../store/thread.entity';
import type { CopyStateService } from './copy-state.service';

interface Dependencies {
  readonly copyStates: CopyStateService;
  readonly outbox: OutboxService;
  readonly writer: MessageWriter;
}

type Failure = DeliveryReport['failures'][number];

/** Says what a bounce is about. A receipt has no entry, so only its address can be marked. */
type Bounced =
  | {
      readonly what: 'notice';
      readonly id: number;
      readonly messageId: number | null;
      readonly cause: string;
    }
  | { readonly what: 'receipt'; readonly messageId: number; readonly cause: string }
  | { readonly what: 'reply'; readonly messageId: number; readonly causes: ReadonlyMap<PartyRow, string> };

/** Maps each copy that failed to its cause. A failure that names no recipient is about those whom the text names, or else To. */
function matchFailures(
  copies: readonly PartyRow[],
  failures: readonly Failure[],
  text: string,
): Map<PartyRow, string> {
  const causes = new Map<PartyRow, string>();
  for (const { address, cause } of failures) {
    const candidates = [
      copies.filter(({ emailKey }) => emailKey === address?.toLowerCase()),
      copies.length === 1 ? copies : [],
      address ? [] : copies.filter(({ emailKey }) => text.toLowerCase().includes(emailKey)),
      address ? [] : copies.filter(({ field }) => field === 'to'),
    ];
    for (const copy of candidates.find(({ length }) => length > 0) ?? []) causes.set(copy, cause);
  }
  return causes;
}

function listCopies(tx: Tx, reply: ThreadEntryRow): Promise<PartyRow[]> {
  return tx.find(Party, { entryId: reply.id, state: { $ne: null } });
}

/** An answer at a private page has no copies. Its notice goes to the reporter, as a receipt does. */
async function matchReply(
  tx: Tx,
  reply: ThreadEntryRow,
  failures: readonly Failure[],
  text: string,
): Promise<Bounced | undefined> {
  const messageId = reply.message.id;
  const copies = await listCopies(tx, reply);
  if (copies.length === 0) return { what: 'receipt', messageId, cause: failures[0]?.cause ?? '' };
  const causes = matchFailures(copies, failures, text);
  return causes.size > 0 ? { what: 'reply', messageId, causes } : undefined;
}

/** A bounce may quote the mail, so of one about a report only the status code is kept. */
function guardCause(cause: string): string {
  const code = /\b[45]\.\d{1,3}\.\d{1,3}\b|\b[45]\d\d\b/.exec(cause)?.[0];
  return code ? `status ${code}` : 'no status was given';
}

/** Marks the recipient of the reply, receipt or notice that a delivery report names. */
export class BounceService {
  constructor(
    private readonly clock: Clock,
    private readonly deps: Dependencies,
  ) {}

  async isKnown(tx: Tx, mail: DescribedMail): Promise<boolean> {
    return (await this.find(tx, mail)) !== undefined;
  }

  async record(tx: Tx, mail: DescribedMail): Promise<void> {
    const { copyStates, outbox, writer } = this.deps;
    const bounced = await this.find(tx, mail);
    if (!bounced) return;
    const [opened] = await writer.openAll(tx, { id: bounced.messageId ?? 0 }, system);
    const isGuarded = opened?.row.kind === 'report' || namesReportNotice(mail.report?.quoted ?? '');
    const toError = (cause: string): string => (isGuarded ? guardCause(cause) : quoteReply(cause));
    if (bounced.what === 'notice') return outbox.markBounced(tx, bounced.id, toError(bounced.cause));
    if (!opened) return;
    if (bounced.what === 'receipt') {
      const lead = { message: opened.row, emailKey: opened.row.emailKey ?? '' };
      return void (await tx.nativeUpdate(Participant, lead, {
        bounce: `The receipt came back: ${toError(bounced.cause)}`,
      }));
    }
    for (const [copy, cause] of bounced.causes) {
      copy.sentAt ??= this.clock();
      await copyStates.change(opened, copy, 'failed', `It came back from ${copy.email}: ${toError(cause)}`);
    }
  }

  private async find(tx: Tx, { report, references, text }: DescribedMail): Promise<Bounced | undefined> {
    const [failure] = report?.failures ?? [];
    if (!report || !failure) return undefined;
    const { cause } = failure;
    // The quoted References name earlier mails, which did arrive.
    const quotedIds = [...`${report.quoted}\n${text}`.matchAll(/^[> ]{0,9}message-id:\s{0,9}(<[^<>]+>)/gim)];
    const mailIds = [...quotedIds.map(([, id = '']) => id), ...references.slice(0, 1)];
    const reply = await tx.findOne(ThreadEntry, { mailId: mailIds, direction: 'out' }, newestFirst);
    const notice = reply ? undefined : await this.deps.outbox.findNotice(tx, mailIds);
    if (notice) return { what: 'notice', ...notice, cause };

    const ownText = text.split(/^[> ]{0,9}(?:to|cc|from):/im)[0] ?? '';
    if (reply) return matchReply(tx, reply, report.failures, ownText);

    const keys = findThreadKeys(`${mailIds.join()} ${report.quoted} ${text}`);
    const key = await tx.findOne(ThreadKey, { key: keys });
    const message = key && (await tx.findOne(Message, key.message.id, { disableIdentityMap: true }));
    if (!message) return undefined;
    // If a provider has replaced the Message-ID, the thread's newest reply is taken to be the one.
    const isIdReplaced = findThreadKeys(mailIds.join()).length === 0;
    const newest =
      isIdReplaced && (await tx.findOne(ThreadEntry, { message, direction: 'out' }, newestFirst));
    const copies = newest ? await listCopies(tx, newest) : [];
    // A colleague's forward quotes the key too, so a failure at any other address is not about our mail.
    const recipients = (copies.length > 0 ? copies : [message]).map(({ emailKey }) => emailKey);
    const failures = report.failures.filter(
      ({ address }) => !address || recipients.includes(address.toLowerCase()),
    );
    if (failures.length === 0) return undefined;
    return newest
      ? matchReply(tx, newest, failures, ownText)
      : { what: 'receipt', messageId: message.id, cause };
  }
}
