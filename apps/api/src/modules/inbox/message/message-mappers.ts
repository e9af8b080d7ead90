import type { MessageWithHistory, ExportedMessage, Message } from '@postern/contracts/inbox';
import type { Delivery } from '@postern/contracts/outbox';
import type { ThreadEntry as ApiThreadEntry } from '@postern/contracts/thread';
import type { EnquiryStatus, ReportStatus } from '@postern/contracts/workflow';
import type { Tx } from '../../../db/tx';
import type { Colleague } from '../../auth/team.service';
import type { OutboxService } from '../../outbox/outbox.service';
import { describeEvent, type HistoryEvent } from './history-event';
import { MessageEntry, type MessageRow } from './inbox.entity';
import { Attachment, ThreadEntry, type ThreadEntryRow } from './thread.entity';

/** Converts a database row to the form that the API sends. */
export function toMessage(row: MessageRow): Message {
  const idAndDate = { id: row.id, date: row.date.toISOString() };
  const triageFields = {
    isRead: row.isRead,
    assigneeId: row.assigneeId ?? null,
    spamReason: row.spamReason ?? null,
    followUpOn: row.followUpOn ?? null,
  };
  if (row.kind === 'report') {
    return {
      kind: 'report',
      ...idAndDate,
      title: row.heading,
      description: row.body,
      location: row.location ?? '',
      contactEmail: row.email ?? '',
      isUrgent: row.isUrgent,
      isSealed: row.isSealed,
      status: row.status as ReportStatus,
      ...triageFields,
    };
  }
  return {
    kind: 'enquiry',
    ...idAndDate,
    name: row.heading,
    email: row.email ?? null,
    company: row.company ?? null,
    phone: row.phone ?? null,
    service: row.service ?? null,
    message: row.body,
    status: row.status as EnquiryStatus,
    byPhone: row.byPhone,
    firstReplyAt: row.firstReplyAt?.toISOString() ?? null,
    value: typeof row.valueCents === 'number' ? row.valueCents / 100 : null,
    wonAt: row.wonAt?.toISOString() ?? null,
    subject: row.subject ?? null,
    lostReason: row.lostReason ?? null,
    source: row.source ?? null,
    medium: row.medium ?? null,
    campaign: row.campaign ?? null,
    landingPage: row.landingPage ?? null,
    ...triageFields,
  };
}

function describeDelivery(
  { direction, sentAt, bounce }: ThreadEntryRow,
  unsent: Delivery | undefined,
): Pick<ApiThreadEntry, 'state' | 'error' | 'canRetry'> {
  if (direction === 'in') return { state: null, error: null, canRetry: false };
  if (bounce) return { state: 'failed', error: bounce, canRetry: false };
  if (sentAt) return { state: 'sent', error: null, canRetry: false };
  if (!unsent) return { state: 'failed', error: 'It was cancelled.', canRetry: false };
  return {
    state: unsent.state === 'pending' ? 'waiting' : 'failed',
    error: unsent.lastError,
    canRetry: unsent.lastError !== null,
  };
}

function toThreadEntry(row: ThreadEntryRow, unsent: Delivery | undefined): ApiThreadEntry {
  const { id, direction, text, isAutomatic } = row;
  return {
    id,
    direction,
    date: row.date.toISOString(),
    personId: row.personId ?? null,
    address: row.address ?? null,
    cc: row.cc.split(' ').filter(Boolean),
    text,
    isAutomatic,
    ...describeDelivery(row, unsent),
  };
}

/** Loads all that belongs to these messages, with one query for each table. Without the outbox, an unsent reply reads as cancelled. */
export async function loadMessageDetails(
  tx: Tx,
  rows: readonly MessageRow[],
  team: readonly Colleague[],
  outbox?: OutboxService,
): Promise<MessageWithHistory[]> {
  const detailsById = new Map<number, MessageWithHistory>();
  for (const row of rows)
    detailsById.set(row.id, { message: toMessage(row), notes: [], history: [], thread: [], files: [] });

  const entries = await tx.find(
    MessageEntry,
    { message: [...detailsById.keys()] },
    { orderBy: { id: 'asc' } },
  );
  for (const { id, message, isNote, date, event, personId, ...entry } of entries) {
    const text = event ? describeEvent(JSON.parse(event) as HistoryEvent, team) : entry.text;
    const details = detailsById.get(message.id);
    const list = isNote ? details?.notes : details?.history;
    list?.push({ id, date: date.toISOString(), text, personId: personId ?? null });
  }
  const message = [...detailsById.keys()];
  const thread = await tx.find(ThreadEntry, { message }, { orderBy: { date: 'asc', id: 'asc' } });
  const unsent = thread.length > 0 ? await outbox?.findUnsentReplies(tx, message) : undefined;
  for (const row of thread)
    detailsById.get(row.message.id)?.thread.push(toThreadEntry(row, unsent?.get(row.id)));
  for (const { id, entryId, name, size, hash, ...row } of await tx.find(
    Attachment,
    { message },
    { orderBy: { id: 'asc' } },
  ))
    detailsById.get(row.message.id)?.files.push({ id, entryId: entryId ?? null, name, size, sha256: hash });
  return [...detailsById.values()];
}

export function toExportedMessage(
  { message, notes, history, thread, files }: MessageWithHistory,
  team: readonly Colleague[],
): ExportedMessage {
  const nameOf = (id: number | null): string | null => team.find((person) => person.id === id)?.name || null;
  const sign = (entries: typeof notes): ExportedMessage['notes'] =>
    entries.map((entry) => ({ ...entry, by: nameOf(entry.personId) }));
  return {
    ...message,
    assignee: nameOf(message.assigneeId),
    notes: sign(notes),
    history: sign(history),
    thread,
    files,
  };
}
