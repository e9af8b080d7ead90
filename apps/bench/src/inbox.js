import { onBothDatabases, runSql } from './databases.js';
import { atMost, withServer } from './figures.js';
import { medianTimes, sendEnquiry, signIn } from './requests.js';

const sent = 1000;
const columns =
  'kind, date, heading, body, email, status, folder, body_hash, by_phone, is_urgent, is_read, was_reminded, was_qualified, rank';

/**
 * Sends a thousand enquiries, then copies them, search index included.
 * @param {import('./requests.js').Installation} postern
 * @param {number} count
 * @returns {ReturnType<typeof signIn>}
 */
async function fill(postern, count) {
  for (let number = 0; number < sent; number++) await sendEnquiry(postern, number);
  const id = postern.settings.DATABASE_URL ? 'id' : 'rowid';
  const copies = Array.from({ length: count / sent - 1 }, (_, copy) => (copy + 1) * sent).map(
    (
      offset,
    ) => `insert into message (id, ${columns}) select id + ${offset}, ${columns} from message where id <= ${sent};
      insert into message_search (${id}, terms) select ${id} + ${offset}, terms from message_search where ${id} <= ${sent};`,
  );
  runSql(postern, `begin; ${copies.join('\n')} commit`);
  return signIn(postern);
}

/** @type {Record<string, (ask: Awaited<ReturnType<typeof signIn>>) => Promise<unknown>>} */
const screens = {
  'Inbox, first page with its figures': (ask) =>
    Promise.all([ask('inbox.list', { folder: 'open' }), ask('inbox.summary')]),
  'Inbox, search for common words': (ask) => ask('inbox.list', { search: 'cloud aud' }),
  'Inbox, search for a rare word': (ask) => ask('inbox.list', { search: 'ref777x' }),
  'Inbox, search that finds nothing': (ask) => ask('inbox.list', { search: 'cloud zebra' }),
};

/** @returns {Promise<import('./figures.js').Figure[]>} */
export function inbox() {
  return onBothDatabases(({ settings }) =>
    withServer(settings(), (small) =>
      withServer(settings(), async (large) => {
        const operators = [await fill(small, 10_000), await fill(large, 100_000)];
        const figures = [];
        for (const [name, load] of Object.entries(screens)) {
          const [few = NaN, many = NaN] = await medianTimes(
            operators.map((ask) => () => load(ask)),
            51,
          );
          figures.push(atMost(`${name}: 100,000 messages over 10,000`, many, few, 2));
        }
        return figures;
      }),
    ),
  );
}
