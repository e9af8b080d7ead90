import { setTimeout as sleep } from 'node:timers/promises';
import { onBothDatabases } from './databases.js';
import { memoryFigure, timeRatioFigure } from './figures.js';
import { fetchText, sendEnquiry, signIn } from './requests.js';
import { readMemory, withServer } from './server.js';
import { measureMedianTimes, measureTime } from './timing.js';
import { buildRollups, writeViews } from './traffic.js';

/**
 * @typedef {import('./figures.js').Figure} Figure
 * @typedef {import('./requests.js').Installation} Installation
 * @typedef {import('./requests.js').AdminQuery} AdminQuery
 */

const busiestPage = { page: '/page-0' };
const busiestSource = { source: 'source-0' };
/** These are the busiest values, so each filter lets as many views through as it can. */
const busiest = Object.entries({
  ...busiestPage,
  ...busiestSource,
  entry: '/page-0',
  campaign: '',
  country: 'C0',
  device: 'device-0',
  browser: 'browser-0',
});

/**
 * Requests everything that the Overview tab does for twelve months.
 * @param {AdminQuery} query
 * @param {object} [options] further fields of the dashboard's query, such as `filters`
 * @returns {Promise<void>}
 */
async function loadDashboard(query, options = {}) {
  const input = { range: '12m', ...options };
  await query('analytics.overview', input);
  await query('analytics.stats', input);
}

/**
 * Times each filter and each pair of filters against no filter, and gives the slowest of both kinds.
 * @param {AdminQuery} query
 * @returns {Promise<Figure[]>}
 */
async function measureSlowestFilters(query) {
  const kinds = {
    filter: busiest.map((filter) => [filter]),
    'two filters': busiest.flatMap((first, at) => busiest.slice(at + 1).map((second) => [first, second])),
  };
  const figures = [];
  for (const [kind, sets] of Object.entries(kinds)) {
    const loads = [[], ...sets].map((set) => [
      set.map(([name]) => name).join() || 'none',
      () => loadDashboard(query, { filters: Object.fromEntries(set) }),
    ]);
    const { none = NaN, ...times } = await measureMedianTimes(Object.fromEntries(loads), 3);
    const slowest = Math.max(...Object.values(times));
    figures.push(
      timeRatioFigure(`Dashboard: time for the slowest ${kind} ÷ time unfiltered`, slowest, none, 40),
    );
  }
  return figures;
}

/**
 * Sends requests one at a time, with a short pause between them.
 * @param {() => Promise<unknown>} sendRequest
 * @param {number} count
 * @returns {Promise<number>} the 99th percentile of their times
 */
async function measureP99(sendRequest, count) {
  const times = [];
  while (times.length < count) {
    times.push(await measureTime(sendRequest));
    await sleep(4);
  }
  return times.sort((a, b) => a - b)[Math.floor(0.99 * count)] ?? NaN;
}

/**
 * @param {Installation} postern
 * @param {AdminQuery} query
 * @returns {Promise<Figure[]>}
 */
async function measureDelayToVisitors(postern, query) {
  let enquiriesSent = 0;
  const measureVisitors = async () => ({
    homePage: await measureP99(() => fetchText(postern.url), 2000),
    enquiry: await measureP99(() => sendEnquiry(postern, enquiriesSent++), 500),
  });
  // The first run only warms the server up.
  await measureVisitors();
  const idle = await measureVisitors();

  let isMeasuring = true;
  const measuring = measureVisitors().finally(() => (isMeasuring = false));
  // No rollup holds the last pair of filters, so that dashboard reads the packed days.
  const filterSets = [{}, busiestPage, busiestSource, { country: 'C5', device: 'device-1' }];
  for (let turn = 0; isMeasuring; turn++) {
    await loadDashboard(query, { filters: filterSets[turn % filterSets.length] });
  }
  const busy = await measuring;
  const ratio = '99th percentile while dashboards load ÷ when idle';
  return [
    timeRatioFigure(`Home page: ${ratio}`, busy.homePage, idle.homePage, 5),
    timeRatioFigure(`Sending an inquiry: ${ratio}`, busy.enquiry, idle.enquiry, 5),
  ];
}

/**
 * @param {Installation} small
 * @param {Installation} large
 * @returns {Promise<Figure[]>}
 */
async function compareDashboards(small, large) {
  writeViews(small, 100_000);
  writeViews(large, 1_000_000);
  await Promise.all([small, large].map(buildRollups));
  const querySmall = await signIn(small);
  const queryLarge = await signIn(large);
  const times = await measureMedianTimes(
    {
      small: () => loadDashboard(querySmall),
      large: () => loadDashboard(queryLarge),
      onePage: () => loadDashboard(queryLarge, { filters: busiestPage }),
      oneSource: () => loadDashboard(queryLarge, { filters: busiestSource }),
    },
    15,
  );
  const rawTime = await measureTime(() => loadDashboard(queryLarge, { fromRaw: true }));
  const rawRatio = rawTime / times.large;
  return [
    timeRatioFigure('Dashboard: time at a million views ÷ time at 100,000', times.large, times.small, 2),
    {
      name: 'Dashboard: time from raw views ÷ time from rollups',
      measured: `${rawRatio.toFixed(0)} (${(rawTime / 1000).toFixed(1)} s)`,
      target: '20 or more',
      isMet: rawRatio >= 20,
    },
    timeRatioFigure('Dashboard: time for the busiest page ÷ time unfiltered', times.onePage, times.large, 10),
    timeRatioFigure(
      'Dashboard: time for the busiest source ÷ time unfiltered',
      times.oneSource,
      times.large,
      10,
    ),
    ...(await measureSlowestFilters(queryLarge)),
    ...(await measureDelayToVisitors(large, queryLarge)),
    memoryFigure(
      'Peak memory with dashboards of a million views',
      readMemory(large.server?.child.pid).peak,
      300,
    ),
  ];
}

/** @returns {Promise<Figure[]>} */
export function measureDashboard() {
  return onBothDatabases(({ createSettings }) =>
    withServer(createSettings(), (small) =>
      withServer(createSettings(), (large) => compareDashboards(small, large)),
    ),
  );
}
