import { setTimeout as sleep } from 'node:timers/promises';
import { letOthersWrite, withRetries } from './retry';

test('a write gets into the short gaps that another process leaves, whatever their rhythm', async () => {
  const phases = [0, 50, 100, 150, 200, 250, 300, 350];
  const write = (phase) =>
    withRetries(async () => {
      if ((performance.now() + phase) % 400 < 320) throw Object.assign(new Error(), { code: 'SQLITE_BUSY' });
      return phase;
    });
  expect(await Promise.all(phases.map(write))).toEqual(phases);
});

test('every write that waited for a long transaction gets in during the pause after it', async () => {
  const start = performance.now();
  let phase = 'locked';
  const writes = [0, 40, 80, 120, 160, 200, 240, 280].map(async (delay) => {
    await sleep(delay);
    return withRetries(async () => {
      if (phase === 'locked') throw Object.assign(new Error(), { code: 'SQLITE_BUSY' });
      return phase;
    });
  });
  await sleep(800);
  phase = 'paused';
  await letOthersWrite(start);
  phase = 'too late';
  expect(await Promise.all(writes)).toEqual(Array(8).fill('paused'));
});
