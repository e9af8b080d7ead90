import { createLog } from '../platform/log';
import { startJobs } from './scheduler';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const advance = (milliseconds) => jest.advanceTimersByTimeAsync(milliseconds);
const takes = (milliseconds) => () => new Promise((resolve) => setTimeout(resolve, milliseconds));

function job(name, everyMs, run = async () => undefined) {
  return { name, everyMs, run: jest.fn(run) };
}

function start(...jobs) {
  const logged = [];
  const stop = startJobs(jobs, createLog({ write: (line) => logged.push(JSON.parse(line)) }));
  return { logged, stop };
}

test('a job runs at once, and again after each pause', async () => {
  const prune = job('prune', 1000);
  start(prune);
  await advance(999);
  expect(prune.run).toHaveBeenCalledTimes(1);
  await advance(2001);
  expect(prune.run).toHaveBeenCalledTimes(4);
});

test('the pause starts when a run ends, so a slow job never overlaps itself or holds up another', async () => {
  const slow = job('slow', 1000, takes(5000));
  const quick = job('quick', 1000);
  start(slow, quick);
  await advance(5999);
  expect(slow.run).toHaveBeenCalledTimes(1);
  expect(quick.run).toHaveBeenCalledTimes(6);
  await advance(1);
  expect(slow.run).toHaveBeenCalledTimes(2);
});

test.each([
  ['rejects', () => Promise.reject(new Error('buyer@example.com'))],
  [
    'throws before it returns a promise',
    () => {
      throw new Error('buyer@example.com');
    },
  ],
])('a run that %s is logged without its message, and the next one still happens', async (_, run) => {
  const failing = job('remind', 1000, run);
  const { logged } = start(failing);
  await advance(1000);
  expect(failing.run).toHaveBeenCalledTimes(2);
  expect(logged).toMatchObject(Array(2).fill({ level: 'error', job: 'remind', msg: 'job failed' }));
  expect(JSON.stringify(logged)).not.toContain('buyer@');
});

test('stopping cuts a pause short, and nothing runs afterwards', async () => {
  const backUp = job('back up', 600_000);
  const { stop } = start(backUp);
  await advance(1);
  await stop();
  expect(jest.getTimerCount()).toBe(0);
  await advance(600_000);
  expect(backUp.run).toHaveBeenCalledTimes(1);
});

test('stopping signals a run that is under way, and waits for it to end', async () => {
  const deliver = job('deliver', 1000, takes(500));
  const { stop } = start(deliver);
  const [signal] = deliver.run.mock.calls[0];
  expect(signal.aborted).toBe(false);

  const stopped = jest.fn();
  stop().then(stopped);
  await advance(499);
  expect(signal.aborted).toBe(true);
  expect(stopped).not.toHaveBeenCalled();
  await advance(1);
  expect(stopped).toHaveBeenCalled();
  expect(jest.getTimerCount()).toBe(0);
});
