// Prune the attachments after a transaction that has used one of these.
import type { ObjectQuery } from '@mikro-orm/core';
import { toTopic } from '@postern/contracts/topic';
import { updateTurn } from '../people/turn';
import { CaseLink } from '../store/case.entity';
import { Contact, ContactAddress } from '../store/contact.entity';
import { MessageEntry } from '../store/inbox.entity';
import {
  Attachment,
  MergedLead,
  Participant,
  Party,
  ThreadEntry,
  WholeText,
  type AttachmentRow,
} from '../store/thread.entity';
import { wholeTextName } from './attachment.service';
import { rewriteDealWords } from './deal-words';
import type { OpenMessage } from './open-message';
import { hashBody } from './store-message';
import { createDetailEraser, type Striker } from './strike';
import { listTasks } from './tasks';

export async function deleteFiles(opened: OpenMessage, where: ObjectQuery<AttachmentRow>): Promise<number> {
  const own = { ...where, message: opened.row.id };
  await opened.context.attachments.release(opened.tx, own);
  await opened.unindex();
  return opened.tx.nativeDelete(Attachment, own);
}

/** Deletes every copy of a file in the thread, under any name, with the kept originals that hold it. */
export async function deleteCopies(opened: OpenMessage, hash: string): Promise<void> {
  const { tx, row: message, context } = opened;
  for (const { id, entryId = null } of await tx.find(Attachment, { message, hash })) {
    await deleteFiles(opened, { $or: [{ id }, { entryId, isOriginal: true }] });
    // A copy of the reply that is still queued would be mailed with the file.
    if (entryId) await context.outbox.dismissUndelivered(tx, { replyId: entryId });
  }
}

/** Deletes an entry with its files and its people, and whatever is queued with its words. */
export async function deleteEntry(opened: OpenMessage, id: number): Promise<void> {
  const { tx, row: message } = opened;
  const entry = await tx.findOne(ThreadEntry, { id, message });
  if (!entry) return;
  await deleteFiles(opened, { entryId: id });
  await tx.nativeDelete(Party, { entryId: id });
  await tx.nativeDelete(ThreadEntry, { id });
  for (const filter of [{ replyId: id }, { entryId: id }])
    await opened.context.outbox.dismissUndelivered(tx, filter);
  const earlier = await tx.find(ThreadEntry, { message, id: { $lt: id } }, { fields: ['subject'] });
  if (![message, ...earlier].some(({ subject }) => toTopic(subject) === toTopic(entry.subject)))
    await deleteSubject(opened, entry.subject);
  await updateTurn(tx, message);
}

/** Empties the first message. The deal keeps its date, its figures and its thread. */
export async function deleteOpening(opened: OpenMessage, placeholder = '[Deleted]'): Promise<void> {
  const { tx, row } = opened;
  const sealer = await opened.prepareSealing([]);
  const seal = async (text: string): Promise<string> => (await sealer?.text(text)) ?? text;
  await deleteSubject(opened, row.subject);
  const body = await seal(placeholder);
  const report = row.kind === 'report' && { heading: 'Report', location: await seal('') };
  Object.assign(row, { body, bodyHash: hashBody(body), subject: null, fingerprint: null, ...report });
  row.isOpeningDeleted = true;
  await deleteFiles(opened, { entryId: null });
  await tx.nativeDelete(Party, { message: row, entryId: null });
  await opened.context.outbox.dismissUndelivered(tx, { messageId: row.id, replyId: null });
}

/** Answers repeat the subject of the mail that began with it. */
async function deleteSubject(
  { tx, row: message }: OpenMessage,
  deleted: string | null | undefined,
): Promise<void> {
  if (!deleted) return;
  const entries = await tx.find(ThreadEntry, { message }, { fields: ['subject'] });
  const ids = entries.filter(({ subject }) => toTopic(subject) === toTopic(deleted)).map(({ id }) => id);
  await tx.nativeUpdate(ThreadEntry, { id: ids }, { subject: null });
}

/**
 * Takes deleted words out of one entry. A kept original and a sealed history cannot be edited, so they go whole.
 * Without an entry, this works on the first message.
 */
export async function strikeEntry(opened: OpenMessage, id: number | null, striker: Striker): Promise<void> {
  const { tx, row } = opened;
  // The rest of a long first message is its author's own, and came before anything that it could quote.
  await deleteFiles(opened, {
    entryId: id,
    isOriginal: true,
    ...(id === null && { name: { $ne: wholeTextName } }),
  });
  if (row.isSealed) {
    await tx.nativeUpdate(ThreadEntry, { id: id ?? 0 }, { subject: null });
    return void (await tx.nativeDelete(WholeText, { entry: id ?? 0 }));
  }
  if (id === null) return void (row.body = row.reason ? striker.strikeQuotes(row.body) : row.body);

  const entry = await tx.findOne(ThreadEntry, { id, message: row });
  if (!entry?.reason) return;
  const whole = await tx.findOne(WholeText, { entry: id });
  const text = whole ? striker.strikeCopy(entry.text) : striker.strikeQuotes(entry.text);
  if (whole) whole.text = striker.strikeHistory(whole.text, text);
  if (text === entry.text) return;
  entry.text = text;
  await opened.context.outbox.dismissUndelivered(tx, { entryId: id });
}

/**
 * Takes a person's details out of the notes, the tasks, the title and the history. Only lines from before there were events hold any.
 * @param wasLead also deletes the lines that give the lead's earlier names, numbers and addresses
 */
export async function strikeDetails(
  opened: OpenMessage,
  details: readonly string[],
  wasLead: boolean,
): Promise<void> {
  const { tx, row: message } = opened;
  const erase = createDetailEraser(details);
  for (const line of await tx.find(MessageEntry, { message, event: null })) {
    if (line.isNote && message.isSealed) continue;
    const struck = erase(line.text);
    if (line.isNote) line.text = struck;
    else if (struck !== line.text || (wasLead && /^(?:Name|Phone|Email) changed/.test(line.text)))
      tx.remove(line);
  }
  // An outsider's answer is a note too, but their words stay as they are.
  const ownNotes = { message, direction: 'note', reason: { $ne: 'answer to note' } } as const;
  const mailed = message.isSealed ? [] : await tx.find(ThreadEntry, ownNotes);
  for (const note of [...mailed, ...(await tx.find(WholeText, { entry: mailed }))])
    note.text = erase(note.text);
  for (const task of await listTasks(tx, [message.id])) task.text = erase(task.text);
  for (const name of ['title', 'referrer'] as const) await rewriteDealWords(opened, name, erase);
  // An imported deal's first message holds the firm's own notes.
  if (!message.isTimed && !message.isSealed) message.body = erase(message.body);
  if (wasLead) await tx.nativeDelete(CaseLink, { message });
  await opened.unindex();
}

/** Puts another person in the place of an erased lead. Their own merge can no longer be undone, since the other side is gone. */
export async function replaceLead(
  { tx, row, context }: OpenMessage,
  { name, email, phone }: { name: string; email: string | null; phone: string | null },
): Promise<void> {
  Object.assign(row, {
    email,
    phone,
    needsContacts: true,
    ...(row.kind !== 'report' && { heading: name || email }),
  });
  const entries = await tx.find(ThreadEntry, { message: row }, { fields: ['name', 'address'] });
  const theirs = entries.filter((entry) =>
    email ? entry.address?.toLowerCase() === email.toLowerCase() : entry.name === name,
  );
  await tx.nativeDelete(MergedLead, { entry: theirs.map(({ id }) => id) });
  await context.outbox.dismissUndelivered(tx, { messageId: row.id, replyId: null });
}

/** An address at which an erased person asked for answers has their name, and stays if others use it too. */
export async function eraseNames({ tx, row }: OpenMessage, details: readonly string[]): Promise<void> {
  const participants = await tx.find(Participant, { message: row });
  for (const participant of participants.filter(({ name }) => details.includes(name.toLowerCase()))) {
    const { emailKey, name } = participant;
    const known = await tx.findOne(ContactAddress, { emailKey });
    if (known) await tx.nativeUpdate(Contact, { id: known.contact.id, name }, { name: '', nameKey: '' });
    await tx.nativeUpdate(Party, { message: row, emailKey, name }, { name: '' });
    participant.name = '';
    if (row.heading === name) row.heading = row.email ?? participant.email;
  }
}

/** A merged lead may have had its address changed to an erased one. Its first message then goes back to its author. */
export async function eraseMergedLeads(
  { tx, row: message }: OpenMessage,
  keys: readonly string[],
): Promise<void> {
  for (const { entry } of await tx.find(MergedLead, { entry: { message } }, { populate: ['entry'] })) {
    if (!keys.includes(entry.address?.toLowerCase() ?? '')) continue;
    const author = await tx.findOne(Party, { entryId: entry.id, field: 'from' }, { orderBy: { id: 'asc' } });
    Object.assign(entry, { name: author?.name || null, address: author?.email ?? null });
    await tx.nativeDelete(MergedLead, { entry });
  }
}
