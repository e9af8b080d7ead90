// A mail to a sender carries a random key in four places, because providers rewrite Message-IDs, some programs drop
// References, and people delete the quoted text or change the subject. Any one of them brings an answer to its thread.
import { randomBytes } from 'node:crypto';
import type { Tx } from '../../../db/tx';
import type { MailContent } from '../../../platform/notification';
import type { MessageRow } from '../message/inbox.entity';
import { ThreadEntry, ThreadKey } from '../message/thread.entity';

const maxReferences = 10;

export interface Firm {
  readonly name: string;
  readonly publicUrl: string;
  /** Answers go to this address, or else to MAIL_FROM. */
  readonly replyTo: string | undefined;
}

export function findThreadKeys(text: string): string[] {
  return [...new Set(text.toLowerCase().match(/\b(?:ref|sec)-[\da-f]{16}\b/g))].slice(0, maxReferences);
}

async function requireThreadKey(tx: Tx, message: MessageRow): Promise<string> {
  const prefix = message.kind === 'report' ? 'sec' : 'ref';
  const existing = await tx.findOne(
    ThreadKey,
    { message, key: { $like: `${prefix}-%` } },
    { orderBy: { key: 'asc' } },
  );
  return (
    existing?.key ?? tx.create(ThreadKey, { message, key: `${prefix}-${randomBytes(8).toString('hex')}` }).key
  );
}

interface Options {
  /** An automatic mail must repeat none of the sender's words, so it does not take their subject. */
  readonly isAutomatic?: boolean;
}

/** Builds a mail to a message's sender. */
export async function buildThreadMail(
  tx: Tx,
  message: MessageRow,
  text: string,
  firm: Firm,
  { isAutomatic }: Options = {},
): Promise<MailContent> {
  const key = await requireThreadKey(tx, message);
  const host = new URL(firm.publicUrl).hostname;
  const earlier = await tx.find(
    ThreadEntry,
    { message, mailId: { $ne: null }, isAutomatic: false },
    { fields: ['mailId'], orderBy: { id: 'desc' }, limit: maxReferences },
  );
  const references = [`<${key}@${host}>`, message.mailId, ...earlier.reverse().map(({ mailId }) => mailId)];
  const ownSubject = `Your ${message.kind === 'report' ? 'report' : 'inquiry'} to ${firm.name} [${key}]`;
  // Gmail threads a reply only if its subject is the same as that of the mail which it answers.
  const subject = message.subject && !isAutomatic ? message.subject.replace(/^(re: *)+/i, '') : ownSubject;
  return {
    to: message.email ?? '',
    replyTo: firm.replyTo,
    subject: subject === ownSubject && earlier.length === 0 ? subject : `Re: ${subject}`,
    text: `${text}\n\n[${key}]\n`,
    thread: {
      mailId: `<${key}.${randomBytes(6).toString('hex')}@${host}>`,
      references: references.filter((id) => typeof id === 'string'),
    },
  };
}
