import { findOwnWords } from '@postern/contracts/quoted-text';
import type { MailWords } from '../../../platform/described-mail';
import type { OpenMessage } from '../message/open-message';
import { Attachment, Party, ThreadEntry } from '../store/thread.entity';

/** This is a mail in a thread. Without an entry, it is the first message. */
interface StoredMail {
  readonly entryId: number | null;
  readonly mailId: string | null | undefined;
  readonly text: string;
}

/** A copy is looked for among this many of its author's newest entries. */
const maxCompared = 50;

const toWords = (text: string): string => text.replace(/\s+/g, ' ').trim();

async function listWritten({ tx, row: message }: OpenMessage, { from }: MailWords): Promise<StoredMail[]> {
  const where = { message, field: 'from', emailKey: from?.address.toLowerCase() ?? '' } as const;
  const authors = await tx.find(Party, where, { orderBy: { id: 'desc' }, limit: maxCompared });
  const entries = await tx.find(ThreadEntry, { id: authors.flatMap(({ entryId }) => entryId ?? []) });
  const opening = { entryId: null, mailId: message.mailId, text: findOwnWords(message.body) };
  return [
    ...(authors.some(({ entryId }) => !entryId) ? [opening] : []),
    ...entries.map(({ id, mailId, text }) => ({ entryId: id, mailId, text })),
  ];
}

/**
 * Says whether a thread has this mail already. A list or a gateway tags the subject of its copy and may add a footer, so
 * the mailbox takes that for another mail. Some programs reuse a Message-ID, so the words must match too.
 */
export async function hasCopy(opened: OpenMessage, mail: MailWords, fileCount: number): Promise<boolean> {
  const { tx, row: message } = opened;
  if (!mail.mailId) return false;
  const original = (await listWritten(opened, mail)).find(({ mailId }) => mailId === mail.mailId);
  if (!original) return false;
  const words = findOwnWords(mail.text).split(/^(?:-- ?|_{10,})$/m)[0] ?? '';
  const hasWords = toWords(words) !== '' && toWords(original.text).startsWith(toWords(words));
  return hasWords && (await tx.count(Attachment, { message, entryId: original.entryId })) >= fileCount;
}

/** Says whether a thread has the words of a forwarded mail already, from the same author. */
export async function hasWordsOf(opened: OpenMessage, forward: MailWords): Promise<boolean> {
  const words = toWords(findOwnWords(forward.text));
  return (await listWritten(opened, forward)).some(({ text }) => toWords(text) === words);
}
