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
