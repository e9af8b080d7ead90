import { setImmediate as nextTurn } from 'node:timers/promises';

/** A step handles this many messages, so that it never keeps an inquiry waiting for long. */
const batchSize = 25;

/** Other requests get their turn between the batches. */
export async function* inBatches(ids: readonly number[], size = batchSize): AsyncGenerator<number[]> {
  for (let start = 0; start < ids.length; start += size) {
    yield ids.slice(start, start + size);
    await nextTurn();
  }
}
