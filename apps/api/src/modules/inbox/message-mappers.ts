import type { MessageWithHistory, ExportedMessage, Message } from '@postern/contracts/inbox';
import type { EnquiryStatus, ReportStatus } from '@postern/contracts/workflow';
import type { Tx } from '../../db/tx';
import type { Colleague } from '../auth/team.service';
import { MessageEntry, type MessageRow } from './inbox.entity';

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
    value: row.status === 'won' && typeof row.valueCents === 'number' ? row.valueCents / 100 : null,
    lostReason: row.lostReason ?? null,
    source: row.source ?? null,
    medium: row.medium ?? null,
    campaign: row.campaign ?? null,
    landingPage: row.landingPage ?? null,
    ...triageFields,
  };
}

/** Loads the notes and the history of all these messages in one query. */
export async function loadMessageDetails(tx: Tx, rows: readonly MessageRow[]): Promise<MessageWithHistory[]> {
  const detailsById = new Map<number, MessageWithHistory>();
  for (const row of rows) detailsById.set(row.id, { message: toMessage(row), notes: [], history: [] });

  const entries = await tx.find(
    MessageEntry,
    { message: [...detailsById.keys()] },
    { orderBy: { id: 'asc' } },
  );
  for (const { id, message, isNote, date, text, personId } of entries) {
    const details = detailsById.get(message.id);
    const list = isNote ? details?.notes : details?.history;
    list?.push({ id, date: date.toISOString(), text, personId: personId ?? null });
  }
  return [...detailsById.values()];
}

export function toExportedMessage(
  { message, notes, history }: MessageWithHistory,
  team: readonly Colleague[],
): ExportedMessage {
  const nameOf = (id: number | null): string | null => team.find((person) => person.id === id)?.name || null;
  const sign = (entries: typeof notes): ExportedMessage['notes'] =>
    entries.map((entry) => ({ ...entry, by: nameOf(entry.personId) }));
  return { ...message, assignee: nameOf(message.assigneeId), notes: sign(notes), history: sign(history) };
}
