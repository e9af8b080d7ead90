import { setImmediate as nextTurn } from 'node:timers/promises';

const sliceMs = 4;

/** Yields the items, and lets waiting requests run whenever the caller's loop has worked for a few milliseconds. */
export async function* inTimeSlices<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let sliceEnd = 0;
  for (const item of items) {
    if (performance.now() >= sliceEnd) {
      await nextTurn();
      sliceEnd = performance.now() + sliceMs;
    }
    yield item;
  }
}
