import type { EnquiryMessage, ExportedMessage, ReportMessage } from '@postern/contracts/inbox';
import { stringify } from 'csv-stringify/sync';

const columns: (keyof EnquiryMessage | keyof ReportMessage | 'notes')[] = [
  ...(['kind', 'id', 'date', 'name', 'email', 'company', 'phone', 'service', 'message'] as const),
  ...(['title', 'description', 'location', 'contactEmail', 'isUrgent', 'status'] as const),
  ...(['source', 'medium', 'campaign', 'landingPage', 'byPhone', 'firstReplyAt', 'followUpOn'] as const),
  ...(['value', 'lostReason', 'spamReason', 'notes'] as const),
];

async function* csv(messages: AsyncIterable<ExportedMessage>): AsyncGenerator<string> {
  // Excel reads a file as UTF-8 only if it starts with a byte order mark.
  yield `\uFEFF${columns.join(',')}\r\n`;
  for await (const message of messages) {
    yield stringify([{ ...message, notes: message.notes.map(({ text }) => text).join('\n\n') }], {
      columns,
      record_delimiter: 'windows',
      escape_formulas: true,
      // Otherwise a spreadsheet that splits at semicolons or bare line feeds would start a cell inside the text.
      quoted_string: true,
      cast: { boolean: String },
    });
  }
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
