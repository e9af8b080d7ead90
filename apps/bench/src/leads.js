import { hash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onBothDatabases } from './databases.js';
import { memoryFigure, timeRatioFigure } from './figures.js';
import { signInOperator } from './requests.js';
import { measureCommand, withServer } from './server.js';
import { measureDelays } from './stalls/stalls.js';
import { measureTime } from './timing.js';

/**
 * @typedef {import('./figures.js').Figure} Figure
 * @typedef {import('./requests.js').Installation} Installation
 * @typedef {import('./requests.js').Operator} Operator
 * @typedef {(postern: Installation, operator: Operator, rowCount: number) => () => Promise<number>} Door
 * prepares an import, and gives the work, which resolves to the peak megabytes of any process of its own
 */

const batchSize = 500;

/**
 * @param {number} number
 * @returns {Record<'title' | 'company' | 'domain' | 'name' | 'email' | 'stage' | 'value' | 'day' | 'notes', string>}
 */
function buildRow(number) {
  const client = Math.floor(number / 2);
  const domain = `client${client}.example.com`;
  return {
    title: `Sample test ${number}`,
    company: `Sample Client ${client}`,
    domain,
    name: `Sample Buyer ${number}`,
    email: `buyer${number}@${domain}`,
    stage: ['won', 'lost', 'won', 'proposal', 'qualified'][number % 5] ?? '',
    value: String(5000 + number),
    day: new Date(Date.UTC(2020, 0, 1 + (number % 2000))).toISOString().slice(0, 10),
    notes: `A sample note on the scope of the test and who signs for it ref${number}x`,
  };
}

/** @type {Door} */
function byCommand(postern, _operator, rowCount) {
  const lines = Array.from({ length: rowCount }, (_, number) => {
    const row = buildRow(number);
    return [...Object.values(row), row.day].join();
  });
  const file = join(postern.folder, 'deals.csv');
  const header = 'Deal Name,Company,Domain,Contact,Email,Stage,Amount,Create Date,Notes,Close Date';
  writeFileSync(file, [header, ...lines].join('\n'));
  return async () => (await measureCommand(postern, ['leads', 'import', file])).peakMegabytes;
}

/**
 * @param {number} number
 * @returns {Record<string, object | false>} the records that the admin makes of a row
 */
function buildRecords(number) {
  const { title, company, domain, name, email, stage, value, day, notes } = buildRow(number);
  const place = { file: 'deals.csv', line: number + 2 };
  const client = { key: hash('md5', company), name: company, domains: [domain] };
  const person = { key: hash('md5', email), name, emails: [email], phone: null, client };
  const arrivedAt = `${day}T00:00:00.000Z`;
  return {
    clients: number % 2 === 0 && { ...client, ...place, renewOn: null, notes: null, mailHosts: [] },
    contacts: { ...person, ...place },
    deals: {
      ...{ key: hash('md5', title), ...place, title, stage, value: Number(value), notes, client, arrivedAt },
      ...{ lostReason: null, owner: null, source: null, referrer: null, service: null },
      closedAt: ['won', 'lost'].includes(stage) ? arrivedAt : null,
      people: [person],
    },
  };
}

/** @type {Door} */
function byAdmin(_postern, operator, rowCount) {
  const records = Array.from({ length: rowCount }, (_, number) => buildRecords(number));
  return async () => {
    for (const kind of ['clients', 'contacts', 'deals']) {
      const list = records.flatMap((record) => record[kind] || []);
      for (let start = 0; start < list.length; start += batchSize) {
        const batch = { clients: [], contacts: [], deals: [], [kind]: list.slice(start, start + batchSize) };
        await operator.mutate('leadImport.addBatch', batch);
      }
    }
    return 0;
  };
}

/**
 * Imports into an empty installation while a visitor uses it, and then searches, which waits for the index.
 * @param {Record<string, string | undefined>} settings
 * @param {string} name
 * @param {Door} door
 * @param {number} rowCount
 * @returns {Promise<{ milliseconds: number, megabytes: number, delays: Figure[] }>}
 */
function importRows(settings, name, door, rowCount) {
  return withServer(settings, async (postern) => {
    const operator = await signInOperator(postern);
    const work = door(postern, operator, rowCount);
    const cost = { milliseconds: 0, megabytes: 0 };
    async function importAndSearch() {
      cost.megabytes = await work();
      const title = buildRow(rowCount - 1).title;
      const found = await operator.query('inbox.list', { folder: 'open', search: title });
      if (!found.includes(title)) throw new Error('The search did not find the last deal');
    }
    const prepare = () => async () => void (cost.milliseconds = await measureTime(importAndSearch));
    const delays = await measureDelays({ postern }, [{ name, prepare }]);
    return { ...cost, delays: delays.slice(0, 1) };
  });
}

/** @returns {Promise<Figure[]>} */
export function measureLeads() {
  return onBothDatabases(async ({ createSettings }) => {
    const figures = [];
    for (const [way, door] of Object.entries({ 'By command': byCommand, 'In the admin': byAdmin })) {
      const small = await importRows(createSettings(), `${way}: 5,000 rows`, door, 5000);
      const large = await importRows(
        createSettings(),
        `${way}: stalls and the server’s memory`,
        door,
        50_000,
      );
      const name = `${way}: time for 50,000 rows ÷ time for 5,000`;
      figures.push(timeRatioFigure(name, large.milliseconds, small.milliseconds, 12), ...large.delays);
      if (door === byCommand) figures.push(memoryFigure('The command’s peak memory', large.megabytes, 350));
    }
    return figures;
  });
}
