import { setTimeout as sleep } from 'node:timers/promises';
import { onBothDatabases } from './databases.js';
import { atMost, memoryFigure, memoryOf, withServer } from './figures.js';
import { fetchText, medianTimes, sendEnquiry, signIn, timeOf } from './requests.js';
import { buildRollups, writeViews } from './traffic.js';

/** @typedef {Awaited<ReturnType<typeof signIn>>} Ask */

/**
 * All that the Overview tab asks for.
 * @param {Ask} ask
 * @param {object} [more]
 * @returns {() => Promise<string>}
 */
function year(ask, more = {}) {
  return async () => {
    const query = { range: '12m', ...more };
    return (await ask('analytics.overview', query)) + (await ask('analytics.stats', query));
  };
}

/**
 * @param {(number: number) => Promise<unknown>} request
 * @param {number} count
 * @returns {Promise<number>} the 99th percentile of its time, sent one at a time with a pause between
 */
async function slowest(request, count) {
  const times = [];
  for (let number = 0; number < count; number++) {
    times.push(await timeOf(() => request(number)));
    await sleep(4);
  }
  return times.sort((a, b) => a - b)[Math.floor(0.99 * count)] ?? NaN;
}

/**
 * @param {import('./requests.js').Installation} postern
 * @param {Ask} ask
 * @returns {Promise<import('./figures.js').Figure[]>}
 */
async function whileDashboardsLoad(postern, ask) {
  let sent = 0;
  const measure = async () => [
    await slowest(() => fetchText(postern.url), 2000),
    await slowest(() => sendEnquiry(postern, sent++), 500),
  ];
  await measure();
  const idle = await measure();
  let isMeasuring = true;
  const measuring = measure().finally(() => (isMeasuring = false));
  // The last has no rollup, and reads single views.
  const filters = [{}, { page: '/page-0' }, { source: 'source-0' }, { country: 'C5', device: 'device-1' }];
  for (let turn = 0; isMeasuring; turn++) await year(ask, { filters: filters[turn % filters.length] })();
  const busy = await measuring;
  return ['Home page', 'An enquiry'].map((name, index) =>
    atMost(
      `${name}, 99th percentile: while dashboards load over idle`,
      busy[index] ?? NaN,
      idle[index] ?? NaN,
      5,
    ),
  );
}

/** @returns {Promise<import('./figures.js').Figure[]>} */
export function dashboard() {
  return onBothDatabases(({ settings }) =>
    withServer(settings(), (small) =>
      withServer(settings(), async (large) => {
        writeViews(small, 100_000);
        writeViews(large, 1_000_000);
        await Promise.all([small, large].map(buildRollups));
        const [askSmall, ask] = [await signIn(small), await signIn(large)];
        const loads = [
          year(askSmall),
          year(ask),
          year(ask, { filters: { page: '/page-0' } }),
          year(ask, { filters: { source: 'source-0' } }),
        ];
        const [few = NaN, many = NaN, onePage = NaN, oneSource = NaN] = await medianTimes(loads, 15);
        const raw = await timeOf(year(ask, { fromRaw: true }));
        return [
          atMost('12-month dashboard: a million views over 100,000', many, few, 2),
          {
            name: 'The same from raw rows, over rollups',
            measured: `${(raw / many).toFixed(0)} (${(raw / 1000).toFixed(1)} s)`,
            target: '20 or more',
            isMet: raw / many >= 20,
          },
          atMost('Filtered to the busiest page, over unfiltered', onePage, many, 10),
          atMost('Filtered to the busiest source, over unfiltered', oneSource, many, 10),
          ...(await whileDashboardsLoad(large, ask)),
          memoryFigure(
            'Memory at its peak, with dashboards of a million views',
            memoryOf(large.server?.child.pid).peak,
            300,
          ),
        ];
      }),
    ),
  );
}
