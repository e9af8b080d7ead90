import { join } from 'node:path';
import { Installation } from '@postern/tooling/testing/installation';
import { onBothDatabases } from './databases.js';
import { atMost, memoryOf, withServer } from './figures.js';
import { writeViews } from './traffic.js';

/** @typedef {{ time: number, megabytes: number }} Cost */

/**
 * @param {Installation} postern
 * @param {string[]} args
 * @returns {Promise<Cost>} with the process's start, and its peak memory
 */
async function costOf(postern, args) {
  const start = performance.now();
  const { child, ended } = postern.launch(args);
  let megabytes = 0;
  const watching = setInterval(() => (megabytes = memoryOf(child.pid).peak || megabytes), 50);
  const { code, stderr } = await ended.finally(() => clearInterval(watching));
  if (code !== 0) throw new Error(`${args[0]} failed: ${stderr}`);
  return { time: performance.now() - start, megabytes };
}

/**
 * @param {import('./databases.js').Database} database
 * @param {number} views
 * @returns {Promise<{ Backup: Cost, Restore: Cost }>}
 */
function roundTrip({ settings }, views) {
  return withServer(settings(), async (source) => {
    writeViews(source, views);
    const file = join(source.folder, 'sample.postern');
    const target = new Installation({ ...settings(), PORT: '1' });
    return {
      Backup: await costOf(source, ['backup', file]),
      Restore: await costOf(target, ['restore', file]).finally(() => target.remove()),
    };
  });
}

/** @returns {Promise<import('./figures.js').Figure[]>} */
export function backup() {
  return onBothDatabases(async (database) => {
    const [few, many] = [await roundTrip(database, 100_000), await roundTrip(database, 1_000_000)];
    return /** @type {const} */ (['Backup', 'Restore']).flatMap((name) => {
      const [small, large] = [few[name], many[name]];
      const growth = large.megabytes / small.megabytes;
      return [
        atMost(`${name}: a million views over 100,000`, large.time, small.time, 12),
        {
          name: `${name}: its peak memory, likewise`,
          measured: `${growth.toFixed(2)} (${large.megabytes.toFixed(0)} MB and ${small.megabytes.toFixed(0)} MB)`,
          target: '1.25 or less',
          isMet: growth <= 1.25,
        },
      ];
    });
  });
}
