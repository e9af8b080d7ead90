import type { EnquiryMessage, ExportedMessage, ReportMessage } from '@postern/contracts/inbox';
import { csvHead, csvRows } from '../../platform/csv';

const columns: (keyof EnquiryMessage | keyof ReportMessage | 'notes')[] = [
  ...(['kind', 'id', 'date', 'name', 'email', 'company', 'phone', 'service', 'message'] as const),
  ...(['title', 'description', 'location', 'contactEmail', 'isUrgent', 'status'] as const),
  ...(['source', 'medium', 'campaign', 'landingPage', 'byPhone', 'firstReplyAt', 'followUpOn'] as const),
  ...(['value', 'lostReason', 'spamReason', 'notes'] as const),
];

async function* csv(messages: AsyncIterable<ExportedMessage>): AsyncGenerator<string> {
  yield csvHead(columns);
  for await (const message of messages)
    yield csvRows(columns, [{ ...message, notes: message.notes.map(({ text }) => text).join('\n\n') }]);
}

async function* json(messages: AsyncIterable<ExportedMessage>): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const message of messages) {
    yield `${separator}\n${JSON.stringify(message)}`;
    separator = ',';
  }
  yield '\n]\n';
}

export const exportFormats = { csv, json };
