// A mail to a sender carries a random key in four places, because providers rewrite Message-IDs, some programs drop
// References, and people delete the quoted text or change the subject. Any one of them brings an answer to its thread.
import { randomBytes } from 'node:crypto';
import { toTopic } from '@postern/contracts/topic';
import type { Tx } from '../../../db/tx';
import type { MailContent } from '../../../platform/notification';
import { findThreadKeys } from '../message/subjects';
import { newestFirst } from '../people/turn';
import type { MessageRow } from '../store/inbox.entity';
import { ThreadEntry, ThreadKey } from '../store/thread.entity';

const maxReferences = 10;

export interface Letterhead {
  readonly name: string;
  readonly publicUrl: string;
  /** Answers go to this address, or else to MAIL_FROM. */
  readonly replyTo: string | undefined;
}

/** A report's key starts with sec-, so that mail about one is known for that even after it was deleted. */
export async function requireThreadKey(
  tx: Tx,
  message: MessageRow,
  prefix = message.kind === 'report' ? 'sec' : 'ref',
): Promise<string> {
  const existing = await tx.findOne(
    ThreadKey,
    { message, key: { $like: `${prefix}-%` } },
    { orderBy: { key: 'asc' } },
  );
  return (
    existing?.key ?? tx.create(ThreadKey, { message, key: `${prefix}-${randomBytes(8).toString('hex')}` }).key
  );
}

/** This subject repeats none of the sender's words, so an automatic mail can have it too. */
export function formatOwnSubject({ kind, isRenewal }: MessageRow, firmName: string): string {
  if (isRenewal) return `Your next test with ${firmName}`;
  return `Your ${kind === 'report' ? 'report' : 'inquiry'} to ${firmName}`;
}

/** Builds a mail to a thread's people. It refers to the earlier mails of its subject, and under a new subject to none. */
export async function buildThreadMail(
  tx: Tx,
  message: MessageRow,
  { subject, text }: Pick<MailContent, 'subject' | 'text'>,
  { name, publicUrl, replyTo }: Letterhead,
): Promise<MailContent & Required<Pick<MailContent, 'thread'>>> {
  const key = await requireThreadKey(tx, message);
  const host = new URL(publicUrl).hostname;
  const earlier = await tx.find(
    ThreadEntry,
    { message, mailId: { $ne: null }, direction: ['in', 'out'], isAutomatic: false },
    { ...newestFirst, limit: maxReferences },
  );
  const sameTopic = [message, ...earlier.reverse()].filter(
    (mail) => !mail.subject || toTopic(mail.subject) === toTopic(subject),
  );
  // Gmail threads a reply only if its subject is the same as that of the mail which it answers, so only ours has the key.
  const needsKey =
    toTopic(subject) === toTopic(formatOwnSubject(message, name)) && findThreadKeys(subject).length === 0;
  return {
    replyTo,
    subject: needsKey ? `${subject} [${key}]` : subject,
    text: `${text}\n\n[${key}]\n`,
    thread: {
      mailId: `<${key}.${randomBytes(6).toString('hex')}@${host}>`,
      references: [`<${key}@${host}>`, ...sameTopic.flatMap(({ mailId }) => mailId ?? [])],
    },
  };
}
