import { onBothDatabases } from './databases.js';
import { timeRatioFigure } from './figures.js';
import { fillInbox } from './fill.js';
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

/** @returns {Promise<import('./figures.js').Figure[]>} */
export function measureInbox() {
  return onBothDatabases(({ createSettings }) =>
    withServer(createSettings(), (small) =>
      withServer(createSettings(), async (large) => {
        await fillInbox(small, 10_000, buildShortMessage);
        await fillInbox(large, 100_000, buildShortMessage);
        const querySmall = await signIn(small);
        const queryLarge = await signIn(large);
        const figures = [];
        for (const [screen, load] of Object.entries(screens)) {
          const times = await measureMedianTimes(
            { small: () => load(querySmall), large: () => load(queryLarge) },
            51,
          );
          const name = `${screen}: time at 100,000 messages ÷ time at 10,000`;
          figures.push(timeRatioFigure(name, times.large, times.small, 2));
        }
        let number = 1_000_000;
        const times = await measureMedianTimes(
          { small: () => sendEnquiry(small, number++), large: () => sendEnquiry(large, number++) },
          51,
        );
        const name = 'Sending an inquiry: time at 100,000 messages ÷ time at 10,000';
        return [...figures, timeRatioFigure(name, times.large, times.small, 2)];
      }),
    ),
  );
}
