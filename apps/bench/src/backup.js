import { join } from 'node:path';
import { Installation } from '@postern/tooling/testing/installation';
import { onBothDatabases } from './databases.js';
import { timeRatioFigure } from './figures.js';
import { measureCommand, withServer } from './server.js';
import { writeViews } from './traffic.js';

/** @typedef {import('./server.js').Cost} Cost */

/**
 * @param {import('./databases.js').Database} database
 * @param {number} viewCount
 * @returns {Promise<{ backup: Cost, restore: Cost }>}
 */
function backUpAndRestore({ createSettings }, viewCount) {
  return withServer(createSettings(), async (source) => {
    writeViews(source, viewCount);
    const file = join(source.folder, 'sample.postern');
    const target = new Installation({ ...createSettings(), PORT: '1' });
    return {
      backup: await measureCommand(source, ['backup', file]),
      restore: await measureCommand(target, ['restore', file]).finally(() => target.remove()),
    };
  });
}

/**
 * @param {string} name
 * @param {Cost} large
 * @param {Cost} small
 * @returns {import('./figures.js').Figure[]}
 */
function compareCosts(name, large, small) {
  const memoryRatio = large.peakMegabytes / small.peakMegabytes;
  return [
    timeRatioFigure(
      `${name}: time at a million views ÷ time at 100,000`,
      large.milliseconds,
      small.milliseconds,
      12,
    ),
    {
      name: `${name}: peak memory at a million views ÷ at 100,000`,
      measured: `${memoryRatio.toFixed(2)} (${large.peakMegabytes.toFixed(0)} MB ÷ ${small.peakMegabytes.toFixed(0)} MB)`,
      target: '1.25 or less',
      isMet: memoryRatio <= 1.25,
    },
  ];
}

/** @returns {Promise<import('./figures.js').Figure[]>} */
export function measureBackup() {
  return onBothDatabases(async (database) => {
    const small = await backUpAndRestore(database, 100_000);
    const large = await backUpAndRestore(database, 1_000_000);
    return [
      ...compareCosts('Backup', large.backup, small.backup),
      ...compareCosts('Restore', large.restore, small.restore),
    ];
  });
}
