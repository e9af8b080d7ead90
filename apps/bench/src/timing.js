/**
 * @param {number[]} values
 * @returns {number}
 */
export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/**
 * @param {() => Promise<unknown>} task
 * @returns {Promise<number>} milliseconds
 */
export async function measureTime(task) {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/**
 * Times several tasks in turn, so that a busy moment on the machine affects them all alike.
 * It first runs the same number of rounds to warm up, and discards those times.
 * @template {string} Name
 * @param {Record<Name, () => Promise<unknown>>} tasks
 * @param {number} rounds
 * @returns {Promise<Record<Name, number>>} the median milliseconds of each task
 */
export async function measureMedianTimes(tasks, rounds) {
  const names = /** @type {Name[]} */ (Object.keys(tasks));
  const runs = names.map((name) => ({ name, times: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < 2 * rounds; round++) {
    for (const { name, times } of runs) times.push(await measureTime(tasks[name]));
  }
  const medians = runs.map(({ name, times }) => [name, median(times.slice(rounds))]);
  return /** @type {Record<Name, number>} */ (Object.fromEntries(medians));
}
