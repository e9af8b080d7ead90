import { withRetries } from './retry';

test('a write gets into the short gaps that another process leaves, whatever their rhythm', async () => {
  const phases = [0, 50, 100, 150, 200, 250, 300, 350];
  const write = (phase) =>
    withRetries(async () => {
      if ((performance.now() + phase) % 400 < 320) throw Object.assign(new Error(), { code: 'SQLITE_BUSY' });
      return phase;
    });
  expect(await Promise.all(phases.map(write))).toEqual(phases);
});
