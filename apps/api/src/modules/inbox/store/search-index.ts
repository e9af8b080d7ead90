import { maxLength } from '@postern/contracts/limits';
import type { Database } from '../../../db/database';
import type { SearchText } from '../../../db/search/block';
import { SearchIndex } from '../../../db/search/search-index';
import { SearchIndexer } from '../../../db/search/search-indexer';
import type { MessageRow } from './inbox.entity';

/** `OpenMessage` indexes a message again when one of these has changed. */
export const searchedFields = [
  'heading',
  'title',
  'referrer',
  'email',
  'company',
  'phone',
  'service',
  'location',
  'subject',
  'lostReason',
  'body',
] as const;

/** What a mail forwards is at the top of its quoted history. The rest repeats earlier entries. */
const searchedQuoteLength = 4000;

type SearchedRow = Pick<MessageRow, 'id' | (typeof searchedFields)[number]> & { is_sealed: boolean | number };

export function openSearchIndex(db: Database): SearchIndex {
  return new SearchIndex(db, { table: 'message_search', idsPerBlock: 128, partCount: 64 });
}

/** Lists a number's digits in full, without the first group, and without the first two (country and area code). */
function listPhoneVariants(phone: MessageRow['phone']): string[] {
  const digitGroups = phone?.match(/\d+/g) ?? [];
  return [0, 1, 2].map((skipped) => digitGroups.slice(skipped).join(''));
}

async function loadTexts(db: Database, firstId: number, lastId: number): Promise<SearchText[]> {
  const columns = searchedFields.map((field) => `${field.replace(/[A-Z]/g, '_$&')} as "${field}"`);
  const messages = await db.query<SearchedRow>(
    `select id, is_sealed, ${columns.join(', ')} from message where id between ? and ?`,
    [firstId, lastId],
  );
  const notes = await db.query<SearchText>(
    `select message_id as id, text from message_entry where is_note and message_id between ? and ?
     union all select message_id, coalesce(subject, '') || ' ' || substr(text, 1, ${maxLength.message})
       from thread_entry where message_id between ? and ?
     union all select message_id, substr(whole_text.text, 1, ${searchedQuoteLength})
       from thread_entry join whole_text on entry_id = thread_entry.id where message_id between ? and ?
     union all select message_id, name || ' ' || email from participant where message_id between ? and ?
     union all select message_id, text from task where message_id between ? and ?
     union all select message_id, name from attachment where message_id between ? and ?`,
    Array.from({ length: 6 }, () => [firstId, lastId]).flat(),
  );
  return messages.map((message) => {
    if (message.is_sealed) return { id: message.id, text: `${message.heading} ${message.email}` };
    const fields = searchedFields.map((field) => message[field]);
    const ownNotes = notes.filter(({ id }) => id === message.id).map(({ text }) => text);
    return { id: message.id, text: [...fields, ...listPhoneVariants(message.phone), ...ownNotes].join(' ') };
  });
}

export function createSearchIndexer(db: Database): SearchIndexer {
  return new SearchIndexer(openSearchIndex(db), (firstId, lastId) => loadTexts(db, firstId, lastId));
}
