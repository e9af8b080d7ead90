import { setTimeout as sleep } from 'node:timers/promises';
import { buildMail, Dovecot } from '@postern/tooling/testing/dovecot';
import { onBothDatabases } from './databases.js';
import { timeRatioFigure } from './figures.js';
import { signInOperator } from './requests.js';
import { withServer } from './server.js';
import { buildProse, wordOfRank } from './stalls/samples.js';
import { measureDelays } from './stalls/stalls.js';
import { download } from './stalls/tasks.js';
import { measureMedianTimes } from './timing.js';

/**
 * @typedef {import('./figures.js').Figure} Figure
 * @typedef {import('./stalls/tasks.js').Site} Site
 */

const shortThread = { id: 1, length: 10 };
const longThread = { id: 2, length: 500 };
const wordsLength = 500;
const authors = ['buyer', 'engineer', 'lawyer'];

/**
 * @param {number} id
 * @param {number} number
 * @returns {string}
 */
function findAuthor(id, number) {
  return `${authors[number % authors.length]}@client-${id}.example`;
}

/**
 * @param {number} id
 * @param {number} length
 * @returns {string[]} the sources of a thread's mails, each of which quotes all those before it
 */
function buildThread(id, length) {
  let history = '';
  return Array.from({ length }, (_, number) => {
    const words = buildProse(id * 1000 + number, wordsLength).replace(/(.{50,70}) /g, '$1\n');
    const text = words + history;
    const From = findAuthor(id, number);
    history = `\n\nOn Mon, 2 Mar 2026 at 10:00, <${From}> wrote:\n${text.replace(/^(?!>)/gm, '> ')}`;
    const headers = {
      From,
      Cc: findAuthor(id, number + 1),
      Subject: `Re: Sample thread ${id}`,
      'Message-ID': `<${id}-${number}@client.example>`,
      'In-Reply-To': number > 0 ? `<${id}-${number - 1}@client.example>` : '',
    };
    return buildMail(headers, text);
  });
}

/**
 * @param {Site} site
 * @param {number} id
 * @returns {Promise<string>} what the admin loads for a message's page
 */
function openThread({ operator }, id) {
  return operator.query('inbox.details', { id });
}

/**
 * @param {Site} site
 * @param {{ id: number, length: number }} thread
 * @returns {Promise<void>} once the thread has all its mails
 */
async function waitForThread(site, { id, length }) {
  for (let attempt = 0; attempt < 1200; attempt++) {
    const page = JSON.parse(await openThread(site, id)).result.data;
    if (1 + page.thread.length + page.earlierCount === length) return;
    await sleep(500);
  }
  throw new Error(`Message #${id} did not get its ${length} mails`);
}

/**
 * @param {Site} site
 * @returns {Promise<Figure[]>}
 */
async function compareOpening(site) {
  const opens = {
    short: () => openThread(site, shortThread.id),
    long: () => openThread(site, longThread.id),
  };
  const times = await measureMedianTimes(opens, 51);
  const shortBytes = Buffer.byteLength(await opens.short());
  const longBytes = Buffer.byteLength(await opens.long());
  const ratio = longBytes / shortBytes;
  return [
    timeRatioFigure('Opening a thread: time at 500 mails ÷ time at 10', times.long, times.short, 2),
    {
      name: 'Opening a thread: bytes at 500 mails ÷ bytes at 10',
      measured: `${ratio.toFixed(2)} (${(longBytes / 1000).toFixed(1)} kB ÷ ${(shortBytes / 1000).toFixed(1)} kB)`,
      target: '2 or less',
      isMet: ratio <= 2,
    },
  ];
}

/**
 * @param {Figure[]} figures gets the figures for opening, which are taken before anything is deleted
 * @returns {import('./stalls/stalls.js').Task<Site>[]}
 */
function listTasks(figures) {
  const { id, length } = longThread;
  return [
    {
      name: 'Fetching and indexing the 500 mails',
      prepare(site) {
        for (const mail of buildThread(id, length).slice(1)) site.mailbox.deliver(mail);
        return () => waitForThread(site, longThread);
      },
    },
    {
      name: 'Searching them',
      async prepare(site) {
        figures.push(...(await compareOpening(site)));
        // A note puts the thread in the queue of the search index.
        await site.operator.mutate('inbox.addNote', { id, text: 'A sample note' });
        return () => site.operator.query('inbox.list', { search: wordOfRank(5000) });
      },
    },
    {
      name: 'Exporting them as CSV and as JSON',
      prepare: (site) => async () => {
        for (const format of ['csv', 'json']) await download(site, `/api/inbox/export?format=${format}`);
      },
    },
    {
      name: 'Deleting the second mail, which all later ones quote',
      // The short thread has the entries before it. A first mail is none.
      prepare: (site) => () =>
        site.operator.mutate('thread.deleteEntry', { id, entryId: shortThread.length }),
    },
    {
      name: 'Looking up, exporting and erasing one of the three authors',
      prepare: (site) => async () => {
        for (const step of ['lookUp', 'export', 'erase'])
          await site.operator.mutate(`privacy.${step}`, { email: findAuthor(id, 2) });
      },
    },
  ];
}

/** @returns {Promise<Figure[]>} */
export function measureThread() {
  return onBothDatabases(async ({ createSettings }) => {
    const mailbox = await new Dovecot().start();
    return withServer({ ...createSettings(), ...mailbox.settings }, async (postern) => {
      const site = { postern, mailbox, operator: await signInOperator(postern), messageCount: 2 };
      while (!(await site.operator.query('mailbox.status')).includes('lastFetchAt":"')) await sleep(200);
      // The long thread begins now, so that it has its id before the visitor sends an inquiry.
      for (const mail of [
        ...buildThread(shortThread.id, shortThread.length),
        ...buildThread(longThread.id, 1),
      ])
        mailbox.deliver(mail);
      while (!(await site.operator.query('inbox.list')).includes('Sample thread 2')) await sleep(200);

      /** @type {Figure[]} */
      const figures = [];
      const delays = await measureDelays(site, listTasks(figures));
      return [...figures, ...delays];
    }).finally(() => mailbox.remove());
  });
}
