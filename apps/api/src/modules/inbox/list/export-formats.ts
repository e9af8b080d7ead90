import type { EnquiryMessage, ExportedMessage, ReportMessage } from '@postern/contracts/inbox';
import { formatCsvHeader, formatCsvRows } from '../../../platform/csv';

const csvColumns: (
  | keyof EnquiryMessage
  | keyof ReportMessage
  | 'notes'
  | 'assignee'
  | 'thread'
  | 'files'
  | 'client'
  | 'participants'
)[] = [
  'kind',
  'id',
  'date',
  'name',
  'email',
  'company',
  'phone',
  'service',
  'message',
  'title',
  'description',
  'location',
  'contactEmail',
  'isUrgent',
  'status',
  'source',
  'medium',
  'campaign',
  'landingPage',
  'byPhone',
  'firstReplyAt',
  'followUpOn',
  'value',
  'lostReason',
  'spamReason',
  'notes',
  'assignee',
  'wonAt',
  'subject',
  'thread',
  'files',
  'turn',
  'client',
  'participants',
];

async function* streamCsv(messages: AsyncIterable<ExportedMessage>): AsyncGenerator<string> {
  yield formatCsvHeader(csvColumns);
  for await (const message of messages) {
    const notes = message.notes.map(({ text, by }) => (by ? `${by}: ${text}` : text)).join('\n\n');
    const thread = message.thread
      .map(({ direction, date, text }) => `${date} ${direction}: ${text}`)
      .join('\n\n');
    const files = message.files.map(({ name }) => name).join('\n');
    const participants = message.participants.map(({ email }) => email).join('\n');
    yield formatCsvRows(csvColumns, [{ ...message, notes, thread, files, participants }]);
  }
}

async function* streamJson(messages: AsyncIterable<ExportedMessage>): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const message of messages) {
    yield `${separator}\n${JSON.stringify(message)}`;
    separator = ',';
  }
  yield '\n]\n';
}

/** Each format yields its text one message at a time, so a large inbox is never held in memory. */
export const exportFormats = { csv: streamCsv, json: streamJson };
