import { onBothDatabases } from './databases.js';
import { timeRatioFigure } from './figures.js';
import { fillInbox, spreadWork } from './fill.js';
import { buildShortMessage, sendEnquiry, signIn } from './requests.js';
import { withServer } from './server.js';
import { measureMedianTimes } from './timing.js';

/** @type {Record<string, (query: import('./requests.js').AdminQuery) => Promise<unknown>>} */
const screens = {
  'Inbox, first page with its figures': (query) =>
    Promise.all([query('inbox.list', { folder: 'open' }), query('inbox.summary')]),
  'Inbox, a message’s page': (query) => query('inbox.details', { id: 777 }),
  'Inbox, search for common words': (query) => query('inbox.list', { search: 'cloud aud' }),
  'Inbox, search for a rare word': (query) => query('inbox.list', { search: 'ref777x' }),
  'Inbox, search that finds nothing': (query) => query('inbox.list', { search: 'cloud zebra' }),
};

/** @type {typeof screens} */
const workScreens = {
  'Today, mine': (query) => query('today.list', { isMine: true }),
  'Today, everyone’s': (query) => query('today.list', { isMine: false }),
  'A client’s page': (query) =>
    Promise.all([
      query('clients.details', { id: 77 }),
      query('clients.deals', { id: 77 }),
      query('contacts.list', { clientId: 77 }),
    ]),
};

/** @returns {Promise<import('./figures.js').Figure[]>} */
export function measureInbox() {
  return onBothDatabases(({ createSettings }) =>
    withServer(createSettings(), (small) =>
      withServer(createSettings(), async (large) => {
        await fillInbox(small, 10_000, buildShortMessage);
        await fillInbox(large, 100_000, buildShortMessage);
        const querySmall = await signIn(small);
        const queryLarge = await signIn(large);
        /** @type {import('./figures.js').Figure[]} */
        const figures = [];
        /** @type {(name: string, calls: Record<'small' | 'large', () => Promise<unknown>>) => Promise<void>} */
        const compare = async (name, calls) => {
          const times = await measureMedianTimes(calls, 51);
          const ratio = `${name}: time at 100,000 messages ÷ time at 10,000`;
          figures.push(timeRatioFigure(ratio, times.large, times.small, 2));
        };
        const compareScreens = async (/** @type {typeof screens} */ loads) => {
          for (const [name, load] of Object.entries(loads))
            await compare(name, { small: () => load(querySmall), large: () => load(queryLarge) });
        };
        await compareScreens(screens);
        for (const postern of [small, large]) spreadWork(postern);
        await compareScreens(workScreens);
        let number = 1_000_000;
        await compare('Sending an inquiry', {
          small: () => sendEnquiry(small, number++),
          large: () => sendEnquiry(large, number++),
        });
        return figures;
      }),
    ),
  );
}
