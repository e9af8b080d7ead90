import { setTimeout as sleep } from 'node:timers/promises';
import { Dovecot } from '@postern/tooling/testing/dovecot';
import { measureDatabaseSize, onBothDatabases } from '../databases.js';
import { formatTime, memoryFigure, timeRatioFigure } from '../figures.js';
import { fillInbox } from '../fill.js';
import { options } from '../options.js';
import { signInOperator } from '../requests.js';
import { readMemory, resetPeakMemory, withServer } from '../server.js';
import { measureMedianTimes, measureTime, median } from '../timing.js';
import { fillBlog } from './fill-blog.js';
import { buildMessage, messageLength } from './samples.js';
import { markNextRead, tasks } from './tasks.js';
import { visitWhile } from './visitor.js';

/**
 * @typedef {import('../figures.js').Figure} Figure
 * @typedef {import('./tasks.js').Site} Site
 * @typedef {{ name: string, duration: number, homePage: number, enquiry: number, failures: number, megabytes: number }} Outcome
 */

/**
 * @template Place
 * @typedef {{ name: string, prepare: (site: Place) => ReturnType<import('./tasks.js').Task['prepare']> }} Task
 */

const maxDelayRatio = 25;
const maxMegabytes = 350;

/** The visitor stays this long after a task, to meet any work that the server put off. */
const aftermathMs = 1000;

/**
 * @template {Pick<Site, 'postern'>} Place
 * @param {Place} site
 * @param {Task<Place>} task
 * @returns {Promise<Outcome>} with the times of the slowest home page and the slowest enquiry
 */
async function runBesideVisitor(site, { name, prepare }) {
  console.error(`${name}...`);
  const work = await prepare(site);
  const pid = site.postern.server?.child.pid;
  resetPeakMemory(pid);
  let isWorking = true;
  const visiting = visitWhile(site.postern, () => isWorking);
  const duration = await measureTime(work).finally(async () => {
    await sleep(aftermathMs);
    isWorking = false;
  });
  const { homePage, enquiry, failures } = await visiting;
  const slowest = { homePage: Math.max(...homePage), enquiry: Math.max(...enquiry) };
  return { name, duration, ...slowest, failures, megabytes: readMemory(pid).peak };
}

/**
 * @param {Outcome} outcome
 * @param {number} idleTime
 * @returns {Figure}
 */
function describeOutcome({ name, duration, homePage, enquiry, failures, megabytes }, idleTime) {
  const ratio = Math.max(homePage, enquiry) / idleTime;
  const times = `home page ${formatTime(homePage)}, inquiry ${formatTime(enquiry)}`;
  return {
    name,
    measured: `${ratio.toFixed(1)} (${times}), ${megabytes.toFixed(0)} MB, ${failures} failed; took ${formatTime(duration)}`,
    target: `${maxDelayRatio}, ${maxMegabytes} MB, 0 failed`,
    isMet: ratio <= maxDelayRatio && megabytes <= maxMegabytes && failures === 0,
  };
}

/**
 * @template {Pick<Site, 'postern'>} Place
 * @param {Place} site
 * @param {Task<Place>[]} chosenTasks
 * @returns {Promise<Figure[]>}
 */
export async function measureDelays(site, chosenTasks) {
  const idle = await visitWhile(site.postern, ({ enquiry }) => enquiry.length < 150);
  const idleTime = median(idle.enquiry.slice(50));
  const outcomes = [];
  for (const task of chosenTasks) outcomes.push(await runBesideVisitor(site, task));
  const slowest = Math.max(...outcomes.flatMap(({ homePage, enquiry }) => [homePage, enquiry]));
  const peak = Math.max(...outcomes.map(({ megabytes }) => megabytes));
  return [
    ...outcomes.map((outcome) => describeOutcome(outcome, idleTime)),
    timeRatioFigure('The slowest home page or inquiry ÷ an idle inquiry', slowest, idleTime, maxDelayRatio),
    memoryFigure('Resident memory at its peak', peak, maxMegabytes),
  ];
}

/**
 * @param {Site} site
 * @returns {Figure}
 */
function measureStorage({ postern, messageCount }) {
  const [stored, text] = [measureDatabaseSize(postern) / 1e6, (messageCount * messageLength) / 1e6];
  return {
    name: 'The database ÷ the text of its messages',
    measured: `${(stored / text).toFixed(2)} (${stored.toFixed(0)} MB ÷ ${text.toFixed(0)} MB)`,
    target: '3 or less',
    isMet: stored / text <= 3,
  };
}

/**
 * @param {Site} site
 * @param {import('../requests.js').Installation} small an empty installation
 * @returns {Promise<Figure>}
 */
async function compareMarkingRead({ operator, messageCount }, small) {
  await fillInbox(small, 1000, buildMessage);
  const marks = { small: markNextRead(await signInOperator(small)), large: markNextRead(operator) };
  const times = await measureMedianTimes(marks, 21);
  const name = `Marking a message read: time at ${messageCount.toLocaleString('en-US')} messages ÷ at 1,000`;
  return timeRatioFigure(name, times.large, times.small, 2);
}

/** @returns {Promise<Figure[]>} */
export function measureStalls() {
  const names = options.task ?? Object.keys(tasks);
  const chosenTasks = names.flatMap((name) => tasks[name] ?? []);
  const needs = chosenTasks.flatMap((task) => task.needs);
  return onBothDatabases(async ({ createSettings }) => {
    const mailbox = await new Dovecot().start();
    return withServer({ ...createSettings(), ...mailbox.settings }, async (postern) => {
      const site = {
        postern,
        mailbox,
        operator: await signInOperator(postern),
        messageCount: Number(options.messages),
      };
      const figures = [];
      console.error('Filling the database...');
      if (needs.includes('inbox')) {
        await fillInbox(postern, site.messageCount, buildMessage);
        figures.push(measureStorage(site));
      }
      if (needs.includes('blog')) await fillBlog(postern);
      // A new process has none of the memory or the cached pages that filling left behind.
      await postern.stop();
      await postern.start();
      figures.unshift(...(await measureDelays(site, chosenTasks)));
      if (names.includes('mark-read')) {
        figures.push(await withServer(createSettings(), (small) => compareMarkingRead(site, small)));
      }
      return figures;
    }).finally(() => mailbox.remove());
  });
}
