import { schema } from '../app/schema';
import { connectDatabase } from '../db/connect';
import { insertRows } from '../db/insert-rows';
import { migrate } from '../db/migrate';
import { withSchemaLock } from '../db/schema-lock';
import { system } from '../platform/actor';
import { startApp, testConfig } from './test-app';

// These rows follow what release 0.2.0 stored when it was used against a mail server.
export const at = (minute) => new Date(Date.UTC(2026, 2, 9, 12, minute));
export const lead = (id, heading, email, fields = {}) => [
  'message',
  {
    ...{ id, kind: 'enquiry', folder: 'open', status: 'new', date: at(0), rank: 0, body_hash: '' },
    ...{ by_phone: false, was_qualified: false, is_urgent: false, is_read: true, was_reminded: true },
    ...{ heading, email, email_key: email, body: `Words of ${heading}`, ...fields },
  },
];
export const entry = (message_id, minute, address, text, fields = {}) => [
  'thread_entry',
  { message_id, direction: 'in', date: at(minute), address, text, cc: '', is_automatic: false, ...fields },
];
export const answer = (id, minute, address, text, fields = {}) =>
  entry(id, minute, address, text, { mail_id: `<${id}.${minute}@example.net>`, ...fields });
export const reply = (id, minute, address, text, fields = {}) =>
  answer(id, minute, address, text, { direction: 'out', sent_at: at(minute), ...fields });
export const line = (message_id, minute, text, is_note = false) => [
  'message_entry',
  { message_id, date: at(minute), text, is_note },
];
export const replied = { status: 'replied', first_reply_at: at(5) };
export const markReplied = (id) => line(id, 5, 'Moved from new to replied');
export const ann = 'ann@alpha.example';
export const bob = 'bob@beta.example';
export const colleague = 'tess@firm.example';

/** Stores rows in the schema of release 0.2.0, and starts this build on them. */
export async function upgrade(database, rows) {
  const config = testConfig(database);
  const old = await connectDatabase(config, schema);
  await withSchemaLock(old, async (tx) => {
    await migrate(tx, 21);
    const person = {
      name: 'Tess',
      email: colleague,
      role: 'member',
      username: colleague,
      user_handle: '',
      created_at: at(0),
    };
    for (const [table, row] of [['admin', person], ...rows]) await insertRows(tx, table, [row]);
  });
  await old.close();
  const app = await startApp(database, {}, config);
  await app.services.contacts.catchUp();
  const tables =
    'message message_entry thread_entry whole_text merged_lead party participant contact contact_address';
  return {
    ...app,
    erase: (email) => app.services.privacy.erase(email, system),
    listLeads: async () => (await app.messages()).reverse(),
    readTables: async () =>
      JSON.stringify(await Promise.all(tables.split(' ').map((table) => app.sql(`select * from ${table}`)))),
  };
}
