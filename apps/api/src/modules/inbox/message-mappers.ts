import type { CaseFile, ExportedMessage, Message } from '@postern/contracts/inbox';
import type { EnquiryStatus, ReportStatus } from '@postern/contracts/workflow';
import type { Tx } from '../../db/tx';
import { MessageEntry, type MessageRow } from './inbox.entity';

export function toMessage(row: MessageRow): Message {
  const start = { id: row.id, date: row.date.toISOString() };
  const filed = {
    isRead: row.isRead,
    spamReason: row.spamReason ?? null,
    followUpOn: row.followUpOn ?? null,
  };
  if (row.kind === 'report') {
    return {
      kind: 'report',
      ...start,
      title: row.heading,
      description: row.body,
      location: row.location ?? '',
      contactEmail: row.email ?? '',
      isUrgent: row.isUrgent,
      status: row.status as ReportStatus,
      ...filed,
    };
  }
  return {
    kind: 'enquiry',
    ...start,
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
    ...filed,
  };
}

export async function loadMessageDetails(tx: Tx, rows: readonly MessageRow[]): Promise<CaseFile[]> {
  const files = new Map<number, CaseFile>(
    rows.map((row) => [row.id, { message: toMessage(row), notes: [], history: [] }]),
  );
  const entries = await tx.find(MessageEntry, { message: [...files.keys()] }, { orderBy: { id: 'asc' } });
  for (const { id, message, isNote, date, text } of entries) {
    files.get(message.id)?.[isNote ? 'notes' : 'history'].push({ id, date: date.toISOString(), text });
  }
  return [...files.values()];
}

export function toExportedMessage({ message, ...entries }: CaseFile): ExportedMessage {
  return { ...message, ...entries };
}
