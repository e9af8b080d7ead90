import { runSql } from './databases.js';
import { sendEnquiry, signIn } from './requests.js';

/**
 * @typedef {import('./requests.js').Installation} Installation
 *
 * @typedef {object} Copying
 * @property {'message' | 'post'} table
 * @property {number} firstId the rows from this id to the table's last are copied
 * @property {number} lastId
 * @property {number} times
 * @property {string[]} [changes] assignments that keep a copy's unique columns unique
 */

/** These are the server's own numbers: how many ids share a block of each search index. */
const idsPerBlock = { message: 128, post: 1 };

/**
 * Copies a table's last rows, which is far quicker than sending them. The next search waits until they are indexed.
 * @param {Installation} postern
 * @param {Copying} copying
 * @returns {void}
 */
export function copyRows(postern, { table, firstId, lastId, times, changes = [] }) {
  const isPostgres = Boolean(postern.settings.DATABASE_URL);
  const copyOnce = [
    `update copied set ${[`id = id + ${lastId - firstId + 1}`, ...changes].join(', ')}`,
    `insert into ${table} select * from copied order by id`,
  ];
  const statements = [
    isPostgres ? 'begin' : 'begin immediate',
    `create temporary table copied as select * from ${table} where id >= ${firstId}`,
    ...Array.from({ length: times }, () => copyOnce).flat(),
    `insert into ${table}_search_queue (block)
      select distinct id / ${idsPerBlock[table]} from ${table} where id > ${lastId}`,
    ...(isPostgres ? [`select setval(pg_get_serial_sequence('${table}', 'id'), max(id)) from ${table}`] : []),
    'commit',
  ];
  runSql(postern, statements.join(';\n'));
}

const sentCount = 1000;

/**
 * Sends a thousand enquiries to an empty inbox, and then copies them until there are `count`, all indexed.
 * @param {Installation} postern
 * @param {number} count
 * @param {(number: number) => string} buildMessage
 * @returns {Promise<void>}
 */
export async function fillInbox(postern, count, buildMessage) {
  for (let number = 0; number < sentCount; number++) await sendEnquiry(postern, number, buildMessage(number));
  // An export waits until each inquiry has its contact and its client, so the copies need none made.
  await postern.run('inbox export');
  copyRows(postern, { table: 'message', firstId: 1, lastId: sentCount, times: count / sentCount - 1 });
  runSql(
    postern,
    `insert into participant (message_id, email, email_key, name)
      select id, email, email_key, heading from message where id > ${sentCount} order by id`,
  );
  const query = await signIn(postern);
  await query('inbox.list', { search: 'sample' });
}

/**
 * Turns a filled inbox into years of a firm's work, in which everything grows with the number of messages. Each client has 20
 * deals and a renewal, one message in 20 waits on us, one in 50 is a silent proposal, and one in 10 has a task.
 * @param {Installation} postern
 * @returns {void}
 */
export function spreadWork(postern) {
  const isPostgres = Boolean(postern.settings.DATABASE_URL);
  const dayOf = (/** @type {string} */ offset) =>
    isPostgres ? `(current_date + ${offset})::text` : `date('now', (${offset}) || ' days')`;
  const statements = [
    `insert into client (id, name, name_key, renew_on, is_kept)
      select id / 20, 'Sample ' || id, 'sample ' || id, ${dayOf('id % 365')}, true from message where id % 20 = 0`,
    `update message set client_id = (id + 19) / 20, value_cents = 100000 + id, assignee_id = nullif(id % 3, 0),
      status = 'won', won_at = date, folder = 'closed', turn = null, need = null, need_since = null`,
    `update message set folder = 'open', turn = 'us', need = 'turn', need_since = active_at where id % 20 = 1`,
    `update message set status = 'proposal', won_at = null, folder = 'open', turn = 'them', need = 'silent', need_since = id
      where id % 50 = 2`,
    `update contact set client_id = (id + 4) / 5`,
    `insert into task (message_id, text, due_on, done_at)
      select id, 'Sample task', ${dayOf('id % 70 - 35')}, case when id % 50 > 0 then date end from message where id % 10 = 0`,
  ];
  runSql(postern, statements.join(';\n'));
}
